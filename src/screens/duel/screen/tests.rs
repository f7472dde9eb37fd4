use std::rc::Rc;

use glam::UVec2;

use super::*;
use crate::assets::{Source, TextFile, parse_balance};
use crate::play::Level;
use crate::render::{Offscreen, Particles, Shaders};
use crate::rules::Chance;
use crate::save::Memory;
use crate::screens::Saves;
use crate::ui::{Art, Insets, Language, Viewport, Words};

/// The snapshots show that the lived screen has the shield, the penalty and the neutral gems.
#[test]
fn a_fresh_screen_on_a_mid_reset_state_looks_like_one_that_lived_through_it() {
    let source = Source::default();
    let balance = parse_balance(&source.balance().unwrap()).unwrap();
    let text = include_str!("../../../../scenarios/reset.json").replace(r#""bot": "medium","#, "");
    let mut world = World {
        lore: crate::assets::load_lore(&Source::default()).unwrap(),
        tour: crate::play::maze::Tour::load(&source, None).unwrap(),
        packs: Vec::new(),
        uses_keys: false,
        held_arrows: Default::default(),
        network: None,
        now: Default::default(),
        viewport: Viewport::new(UVec2::new(390, 844), 1.0, Insets::default()),
        balance,
        scenario: Some(Scenario::parse(&TextFile::new("reset", text), &balance).unwrap()),
        words: Words::load(&source, Language::English).unwrap(),
        particles: Particles::default(),
        saves: Saves::load(Rc::new(Memory::default())),
        requests: Default::default(),
        sounds: Default::default(),
        adapter: Default::default(),
        undisturbed: Ticks::ZERO,
        since_press: Ticks::ZERO,
        seeds: Chance::new(0, "", 0),
        whim: Chance::new(0, "", 0),
    };
    let (mut lived, age) = (DuelScreen::start(Matchup::Scenario, &mut world), Ticks(250));
    for tick in 1..=age.0 {
        _ = lived.tick(Ticks(tick), &mut world);
    }
    let duel = lived.duel().unwrap().clone();
    assert!(duel.state().sides[PLAYER].reset.is_immune() && duel.state().neutral_gems() > 0);
    let fresh = DuelScreen::new(duel, Billing::friendly(Level::EASY, 3), Matchup::Scenario);

    let mut offscreen =
        pollster::block_on(Offscreen::start(&Shaders::load(&source).unwrap(), &Default::default()))
            .unwrap();
    let mut canvas = Art::load_canvas(&source, &[]).unwrap();
    let [lived, fresh] = [lived, fresh].map(|screen| {
        let moment = Moment { age, blend: 0.0 };
        canvas.frame(world.viewport.pixels, 1.0, |canvas| screen.draw(canvas, &world, moment));
        offscreen.render(&mut canvas, &Particles::default(), world.viewport.pixels).unwrap();
        offscreen.picture().unwrap()
    });
    assert!(lived == fresh);
}
