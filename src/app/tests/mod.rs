mod audio;
mod budgets;
mod callouts;
mod chess_screens;
mod damage;
mod endurance;
mod focus;
mod internet;
mod layout;
mod maze_screens;
mod modes;
mod pacing;
mod puzzles;
mod reader;
mod reload;
mod saves;
mod stress;
mod text;
mod undo;
mod versus;

use common::{Assets, Rng};
use engine::ui::{Finger, Insets};
use glam::{UVec2, vec2};

use super::first_screen::open;
use super::*;

/// `scenario` is the name of a shipped one.
fn launch(scenario: Option<&str>) -> Launch {
    let path = |name| format!("{}/scenarios/{name}.json", env!("CARGO_MANIFEST_DIR")).into();
    Launch { scenario: scenario.map(path), ..Launch::default() }
}

/// A small phone, one with a notch, and a tablet, each both ways up.
fn displays() -> Vec<Viewport> {
    let none = Insets::default();
    let notch = Insets { top: 47.0, bottom: 34.0, ..none };
    let notch_aside = Insets { left: 47.0, right: 47.0, bottom: 21.0, ..none };
    let upright = [(320, 568, none, none), (390, 844, notch, notch_aside), (820, 1180, none, none)];
    let both_ways = |(width, height, upright, aside)| {
        [(UVec2::new(width, height), upright), (UVec2::new(height, width), aside)]
    };
    upright
        .into_iter()
        .flat_map(both_ways)
        .map(|(size, insets)| Viewport::new(size, 1.0, insets))
        .collect()
}

#[test]
fn the_same_touches_give_the_same_checksum_at_any_frame_rate() {
    let checksum = |mut frame_nanoseconds: Box<dyn FnMut() -> u64>| {
        let mut app = App::new(launch(Some("reset")), displays()[2]).unwrap();
        let mut now = Duration::ZERO;
        for second in 1..=25 {
            while now < Duration::from_secs(second) {
                now = (now + Duration::from_nanos(frame_nanoseconds()))
                    .min(Duration::from_secs(second));
                app.advance_to(now);
                app.collect_frame();
            }
            let at = vec2(40.0 + (second * 67 % 300) as f32, 600.0);
            for phase in [Phase::Down, Phase::Up] {
                app.input(Input::Touch { finger: Finger(0), phase, at });
            }
        }
        let state = app.duel().unwrap().state();
        assert_eq!(state.tick.0, 1500);
        assert_ne!(state.sides[0].launcher.aim, Default::default());
        state.checksum()
    };
    let mut jitter = Rng::new(1, "jitter", 0);
    let uneven = checksum(Box::new(move || jitter.below(120_000_000).into()));
    for hertz in [5, 24, 30, 60, 90, 120, 144] {
        assert_eq!(checksum(Box::new(move || 1_000_000_000 / hertz)), uneven, "{hertz} Hz");
    }
}

#[test]
fn a_stall_costs_time_rather_than_running_the_match_on_unseen() {
    let mut app = App::new(launch(Some("warning-yellow")), displays()[2]).unwrap();
    app.advance_to(Duration::from_secs(60));
    assert_eq!(app.duel().unwrap().state().tick.0, 15);
}
