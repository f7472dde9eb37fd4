use std::sync::Arc;

use common::TextFile;
use engine::render::{Offscreen, Particles, Shaders};
use engine::save::{Memory, Saves};
use engine::ui::{Insets, Language, Viewport, Words};
use engine::{Preferences, Source};
use glam::UVec2;
use rules::play::Scenario;

use super::*;
use crate::{GAME, load_balance};

const FONT: &[u8] = include_bytes!("../../../../../assets/fonts/Quicksand-Bold.ttf");

/// The snapshots show that the lived screen has the shield, the penalty and the neutral gems.
#[test]
fn a_fresh_screen_on_a_mid_reset_state_looks_like_one_that_lived_through_it() {
    let (source, viewport) =
        (Source::checkout(), Viewport::new(UVec2::new(390, 844), 1.0, Insets::default()));
    let words = Words::load(&source, &["app", "bubbles"], Language::ENGLISH).unwrap();
    let mut saves = Saves::new(Arc::new(Memory::default()));
    saves.open::<Preferences>();
    (GAME.open_saves)(&mut saves);
    let mut world = World::new(viewport, words, saves, 0);
    let balance = load_balance(&source).unwrap();
    let text =
        include_str!("../../../../../scenarios/reset.json").replace(r#""bot": "medium","#, "");
    world.resources.insert(Some(
        Scenario::parse(&TextFile::new("reset", text), &balance, &Default::default()).unwrap(),
    ));
    world.resources.insert(balance);
    world.resources.insert(crate::game::load_descent(&source).unwrap());
    let (mut lived, age) = (DuelScreen::start(DuelKind::Scenario, &mut world).unwrap(), Ticks(250));
    for tick in 1..=age.0 {
        _ = lived.tick(Ticks(tick), &mut world);
    }
    let duel = lived.view.duel.clone();
    assert!(duel.state().sides[PLAYER].reset.is_immune() && duel.state().neutral_gems() > 0);
    let fresh =
        DuelScreen::continuing(DuelKind::Scenario, SavedDuel::new(lived.view.info, duel), &world);
    let fresh = DuelScreen { countdown: Ticks::ZERO, ..fresh };

    let mut offscreen =
        pollster::block_on(Offscreen::start(&Shaders::load(&source).unwrap(), &Default::default()))
            .unwrap();
    let mut canvas = Art::load_canvas(&source, &(GAME.art)(&world.resources), FONT).unwrap();
    let [lived, fresh] = [lived, fresh].map(|screen| {
        let moment = Moment { age, blend: 0.0 };
        canvas.frame(world.viewport.pixels, 1.0, |canvas| screen.draw(canvas, &world, moment));
        offscreen.render(&mut canvas, &Particles::default(), world.viewport.pixels).unwrap();
        offscreen.picture().unwrap()
    });
    assert!(lived == fresh);
}
