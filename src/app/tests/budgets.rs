//! What our own code allocates, keeps and asks to be shaded, from a tick to the finished draw list.

use allocation_counter::measure;
use rules::duel::Reset;

use super::*;
use crate::screens::bench::Scene;

fn phone(scene: Scene) -> Headless {
    let mut host = Headless::new(launch(None)).unwrap();
    host.app.show(|world| scene.open(None, world)).unwrap();
    host
}

/// The baked bitmaps are dropped, as they are once a GPU has them.
fn frame(host: &mut Headless, ticks: u32) {
    host.wait(ticks);
    host.app.collect_frame();
    host.app.canvas.forget_patches();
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
fn aiming_and_firing_allocate_nothing() {
    let mut host = Headless::new(launch(Some("warning-yellow"))).unwrap();
    frame(&mut host, 1);
    let counted = measure(|| {
        for (number, phase) in
            (0..900).zip([Phase::Down, Phase::Move, Phase::Up].into_iter().cycle())
        {
            let at = vec2((number * 37 % 1000) as f32, 1500.0);
            host.app.input(Input::Touch { finger: Finger(0), phase, at });
            frame(&mut host, 1);
        }
    });
    assert!(host.app.duel().unwrap().state().sides[0].resets > 0);
    assert_eq!(counted.count_total, 0);
}

/// A puzzle saves at each shot, so it is only aimed in.
#[test]
fn aiming_in_a_puzzle_and_playing_together_allocate_nothing() {
    for (screen, last) in [(FirstScreen::Puzzle, Phase::Cancel), (FirstScreen::Together, Phase::Up)]
    {
        let mut host = Headless::new(Launch { screen: Some(screen), ..launch(None) }).unwrap();
        let mut play = |frames| {
            for (number, phase) in
                (0..frames).zip([Phase::Down, Phase::Move, last].into_iter().cycle())
            {
                let at = vec2((number * 37 % 1000) as f32, 1600.0);
                host.app.input(Input::Touch { finger: Finger(0), phase, at });
                frame(&mut host, 1);
            }
        };
        play(3);
        assert_eq!(measure(|| play(600)).count_total, 0, "{screen:?}");
    }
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
