//! What our own code allocates, keeps and asks to be shaded, from a tick to the finished draw list.

use allocation_counter::measure;
use bubbles::duel::Exhibition;
use bubbles::waiting::WaitingDuel;
use common::Ticks;
use engine::save::Format;
use rules::duel::{Reset, Setup};
use rules::play::{Level, Scenario};

use super::*;
use crate::screens::bench::Scene;

fn phone(scene: Scene) -> Headless {
    let mut host = Headless::new(launch(None)).unwrap();
    host.app.show(|world| scene.open(None, false, world)).unwrap();
    host
}

/// The baked bitmaps are dropped, as they are once a GPU has them.
fn frame(host: &mut Headless, ticks: u32) {
    host.wait(ticks);
    host.app.collect_frame();
    host.app.canvas.forget_patches();
}

/// The frames that allocate, each as the tick of the duel that it ends on, while a finger aims and
/// lets go with `last`.
fn ticks_that_allocate(host: &mut Headless, frames: u32, y: f32, last: Phase) -> Vec<Option<u32>> {
    let mut ticks = Vec::new();
    for (number, phase) in (0..frames).zip([Phase::Down, Phase::Move, last].into_iter().cycle()) {
        let counted = measure(|| {
            let at = vec2((number * 37 % 1000) as f32, y);
            host.app.input(Input::Touch { finger: Finger(0), phase, at });
            frame(host, 1);
        });
        if counted.count_total > 0 {
            ticks.push(host.app.duel().map(|duel| duel.state().tick.0));
        }
    }
    ticks
}

#[test]
fn no_frame_after_the_first_allocates() {
    use clap::ValueEnum;
    for &scene in Scene::value_variants() {
        let mut host = phone(scene);
        frame(&mut host, 1);
        // The duel is played to its end, and the platformer until it has started over.
        let frames = match scene {
            Scene::Duel => 9000,
            Scene::Platformer => 1000,
            _ => 160,
        };
        for number in 0..frames {
            if host.app.duel().is_some_and(Duel::is_over) {
                break;
            }
            assert_eq!(measure(|| frame(&mut host, 1)).count_total, 0, "{scene:?}, frame {number}");
        }
    }
}

#[test]
fn aiming_and_firing_allocate_only_to_save_every_300_ticks() {
    let mut host = Headless::new(launch(Some("warning-yellow"))).unwrap();
    frame(&mut host, 1);
    assert_eq!(ticks_that_allocate(&mut host, 900, 1500.0, Phase::Up), [300, 600, 900].map(Some));
    assert!(host.app.duel().unwrap().state().sides[0].resets > 0);
}

/// A puzzle saves at each shot, so it is only aimed in.
#[test]
fn aiming_in_a_puzzle_and_playing_together_allocate_only_to_save() {
    for (screen, last, saves) in [
        (FirstScreen::Puzzle, Phase::Cancel, &[][..]),
        (FirstScreen::Together, Phase::Up, &[Some(300), Some(600)]),
    ] {
        let mut host = Headless::new(Launch { screen: Some(screen), ..launch(None) }).unwrap();
        ticks_that_allocate(&mut host, 3, 1600.0, last);
        assert_eq!(ticks_that_allocate(&mut host, 750, 1600.0, last), saves, "{screen:?}");
    }
}

#[test]
fn an_exhibition_that_is_saving_allocates_only_to_save() {
    let mut host = Headless::new(launch(None)).unwrap();
    let bots = Scenario::new(Setup::normal(1), [Some(Level::HARD); 2]);
    let exhibition = Exhibition::new(&bots, Ticks(0)..Ticks(1000), &host.app.world).saving();
    host.app.show::<()>(|_| Ok(Box::new(exhibition))).unwrap();
    frame(&mut host, 1);
    assert_eq!(ticks_that_allocate(&mut host, 700, 1500.0, Phase::Up), [300, 600].map(Some));
    let saved = host.app.world.saves.get::<WaitingDuel>();
    assert_eq!(saved.validate(), Ok(()));
    assert_eq!(saved.0.as_ref().unwrap().duel.state().tick, Ticks(600));
}

#[test]
fn a_thousand_resets_leave_memory_as_it_was() {
    let mut host = phone(Scene::Reset);
    frame(&mut host, 1);
    let (mut resets, mut was_frozen) = (0, false);
    let counted = measure(|| {
        while resets < 1000 {
            frame(&mut host, 11);
            let is_frozen = host.app.duel().unwrap().state().is_frozen();
            resets += u32::from(is_frozen && !was_frozen);
            was_frozen = is_frozen;
        }
    });
    assert_eq!(counted.bytes_current, 0);
}

#[test]
fn two_hundred_matches_leave_memory_as_it_was_and_under_48_mb() {
    let play = |host: &mut Headless, matches| {
        for _ in 0..matches {
            _ = host.tap("rematch");
            while host.app.stack.top().name() != "result" {
                frame(host, 240);
            }
        }
    };
    let mut host = None;
    let start = measure(|| {
        play(host.insert(Headless::new(launch(Some("sudden-death"))).unwrap()), 25);
    });
    let later = measure(|| play(host.as_mut().unwrap(), 200));
    assert!(start.bytes_max + later.bytes_max < 48_000_000, "{start:?} {later:?}");
    // The saves are in memory here, and their counts gain digits. A leak would be 200 bytes or more.
    assert!(later.bytes_current < 100, "{later:?}");
}

#[test]
fn a_duel_shades_the_screen_at_most_twice_in_every_arena() {
    let folder = tempfile::tempdir().unwrap();
    for arena in 1..=5 {
        let (path, bots) =
            (folder.path().join("bots.json"), include_str!("../../../scenarios/bots.json"));
        std::fs::write(&path, bots.replace(r#""arena": 5"#, &format!(r#""arena": {arena}"#)))
            .unwrap();
        let mut host = Headless::new(Launch { scenario: Some(path), ..launch(None) }).unwrap();
        let mut overdraws = Vec::new();
        while !host.app.duel().unwrap().is_over() {
            let is_resetting =
                host.app.duel().unwrap().state().sides.iter().any(|it| it.reset != Reset::Idle);
            host.app.collect_frame();
            overdraws.extend((!is_resetting).then(|| host.app.sample(Default::default()).overdraw));
            host.wait(3);
        }
        overdraws.sort_by(f32::total_cmp);
        let [median, p99, most] =
            [50, 99, 100].map(|it| overdraws[(overdraws.len() - 1) * it / 100]);
        println!("overdraw in arena {arena}: {median:.2}, {p99:.2}, {most:.2}");
        assert!(median > 1.0 && most <= 2.0, "arena {arena}: {median} {p99} {most}");
    }
}
