//! Seeded abuse: random input, kills, damaged saves and odd figures.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use bubbles::progress::Progress;
use bubbles::waiting::WaitingDuel;
use common::TextFile;
use engine::save::{Memory, Storage};
use glam::Vec2;
use rules::duel::{Reset, parse_balance};

use super::*;
use crate::app::report::ProgressReport;
use crate::embedded;

pub fn random_input(chance: &mut Rng, size: Vec2) -> Input {
    use Key::{Attack, Back, Confirm, Cycle, Down, Left, Restart, Right, Special, Up};
    let at = size * vec2(chance.below(120) as f32 - 10.0, chance.below(120) as f32 - 10.0) / 100.0;
    let key = chance
        .pick([Left, Right, Up, Down, Confirm, Cycle, Back, Restart, Attack, Special].into_iter())
        .unwrap();
    let phase =
        chance.pick([Phase::Down, Phase::Move, Phase::Up, Phase::Cancel].into_iter()).unwrap();
    match chance.below(20) {
        0..4 => Input::KeyDown(key),
        4..6 => Input::KeyUp(key),
        6 => Input::Hover(at),
        7 => Input::SecondaryClick,
        _ => Input::Touch { finger: Finger(chance.below(3).into()), phase, at },
    }
}

#[test]
fn random_input_on_absurd_displays_never_panics() {
    let (mut host, mut chance) = (Headless::new(launch(None)).unwrap(), Rng::new(1, "monkey", 0));
    let all = "benchmark benchmarking device duel figures help ladder pause privacy quick replay replays result settings title tutorial waiting";
    let chess = "board chess dialogue difficulty free-play graveyard options";
    let maze = "band controls level platformer";
    let others = "host join together versus puzzle puzzles drafts editor";
    let mut unseen =
        BTreeSet::from_iter([all, chess, maze, others].into_iter().flat_map(str::split_whitespace));
    let sizes =
        [(390, 844), (1, 1), (64, 8192), (8192, 64), (500, 500), (568, 320)].map(UVec2::from);
    // Any new button changes the walk, so it tries new ones first, and goes on until it has been everywhere.
    let mut tried = BTreeSet::new();
    for (round, size) in sizes.into_iter().cycle().take(5 * sizes.len()).enumerate() {
        if round >= sizes.len() && unseen.is_empty() {
            break;
        }
        let quarter = size.as_vec2() / 4.0 * f32::from(size.x != 390);
        let insets =
            Insets { top: quarter.y, right: quarter.x, bottom: quarter.y, left: quarter.x };
        host.app.set_viewport(Viewport::new(size, 1.0, insets));
        for _ in 0..4000 {
            if chance.below(6) == 0 {
                let (screen, widgets) = (host.app.stack.top().name(), host.app.report().widgets);
                let ids = widgets.iter().map(|it| (screen, it.id.to_string()));
                let untried = chance.pick(ids.clone().filter(|id| !tried.contains(id)));
                if let Some(id) = untried.or_else(|| chance.pick(ids)) {
                    _ = host.tap(&id.1);
                    tried.insert(id);
                }
            }
            host.app.input(random_input(&mut chance, size.as_vec2()));
            host.wait(if chance.below(400) == 0 { 12_000 } else { chance.below(8) });
            host.app.collect_frame();
            unseen.remove(host.app.stack.top().name());
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}

#[test]
fn any_balance_that_is_accepted_plays_and_draws_to_the_end() {
    let (mut chance, folder) = (Rng::new(1, "balance", 0), tempfile::tempdir().unwrap());
    let path = folder.path().join("balance.toml");
    let shipped = embedded::source().asset("balance.toml").unwrap();
    for _ in 0..40 {
        let mut lines: Vec<String> = shipped.text().lines().map(String::from).collect();
        for _ in 0..150 {
            let (index, mut changed) = (chance.below(lines.len() as u32) as usize, lines.clone());
            let Some((key, _)) = lines[index].split_once(" = ") else { continue };
            let value = chance.pick([0, 1, 2, 3, 5, 8, 12, 16, 20, 60, 100, 600, 1000].into_iter());
            changed[index] = format!("{key} = {}", value.unwrap());
            if parse_balance(&TextFile::new("balance", changed.join("\n"))).is_ok() {
                lines = changed;
            }
        }
        fs::write(&path, lines.join("\n")).unwrap();
        let source = embedded::source().naming("balance", Some(path.clone()));
        let bots = launch(Some("bots"));
        let mut host = Headless::new(Launch { source, ..bots }).unwrap();
        host.app.set_viewport(displays()[0]);
        while !host.app.duel().unwrap().is_over() {
            host.wait(23);
            host.app.collect_frame();
        }
    }
}

fn start_from(storage: &Arc<Memory>) -> Headless {
    let mut host = Headless::new(Launch { storage: storage.clone(), ..launch(None) }).unwrap();
    host.app.set_viewport(displays()[2]);
    host
}

fn checksum(duel: &Duel) -> String {
    duel.state().checksum().to_string()
}

/// Ends the fingers that the platform knows of, and shows that a new one can still fire.
fn assert_no_finger_is_stuck(host: &mut Headless) -> bool {
    let can_fire = |duel: &Duel| {
        !duel.is_over() && duel.state().sides.iter().all(|it| it.reset == Reset::Idle)
    };
    for finger in (0..3).map(Finger) {
        host.app.input(Input::Touch { finger, phase: Phase::Cancel, at: Vec2::ZERO });
    }
    host.wait(120);
    if host.app.is_hidden()
        || host.app.stack.top().name() != "duel"
        || !host.app.duel().is_some_and(can_fire)
    {
        return false;
    }
    let tick = host.app.duel().unwrap().state().tick;
    host.wait(1);
    if host.app.duel().unwrap().state().tick == tick {
        // A card is holding the match.
        return false;
    }
    host.tap("field").unwrap();
    host.wait(1);
    assert!(!host.app.duel().unwrap().state().sides[0].launcher.cooldown.is_zero());
    true
}

#[test]
fn a_hundred_thousand_touch_and_lifecycle_events_lose_nothing() {
    let (storage, mut chance) = (Arc::new(Memory::default()), Rng::new(2, "monkey", 0));
    let mut host = start_from(&storage);
    host.app.world.saves.change(|progress: &mut Progress| progress.is_taught = true);
    host.finish_saving();
    let (mut continued, mut fired) = (0, 0);
    for _ in 0..100_000 {
        match chance.below(1000) {
            0..10 => host.suspend(),
            10..90 => host.app.resume(),
            90..100 => host.app.lose_focus(),
            100..110 => host.app.set_viewport(chance.pick(displays().into_iter()).unwrap()),
            110..120 => fired += u32::from(assert_no_finger_is_stuck(&mut host)),
            120..130 => host.app.collect_frame(),
            130 => host.wait(12_000),
            131..133 => {
                host.suspend();
                let is_duel = host.app.stack.top_down().any(|it| it.name() == "duel");
                let playing =
                    host.app.duel().filter(|duel| is_duel && !duel.is_over()).map(checksum);
                let records = host.app.report().progress.duels.records;
                host = start_from(&storage);
                assert_eq!(
                    (host.app.report().progress.duels.records, host.app.report().notice),
                    (records, None)
                );
                if playing.is_some() {
                    host.tap("play").unwrap();
                    assert_eq!(
                        (host.app.stack.top().name(), host.app.duel().map(checksum)),
                        ("pause", playing)
                    );
                    continued += 1;
                }
            }
            133..400 => host.wait(chance.below(10)),
            _ => {
                host.app.input(random_input(&mut chance, host.app.world.viewport.pixels.as_vec2()))
            }
        }
    }
    let finished: u32 = host.app.report().progress.duels.records.values().map(|it| it.losses).sum();
    assert!(continued > 50 && fired > 50 && finished > 5, "{continued} {fired} {finished}");
}

#[test]
fn a_save_that_is_cut_or_corrupted_anywhere_falls_back_to_the_one_before() {
    let storage = Arc::new(Memory::default());
    let mut host = start_from(&storage);
    let [earlier, latest] =
        [("quick next-rival back play", "skip"), ("quick next-rival back", "play")].map(
            |(setting, start)| {
                for id in setting.split(' ').chain([start, "resume"]) {
                    _ = host.tap(id);
                }
                // Too short for an autosave, which would be the copy before.
                host.wait(200);
                host.tap("pause").unwrap();
                let duel = host.app.duel().map(checksum);
                host.tap("home").unwrap();
                (duel, host.app.report().progress)
            },
        );
    assert!(earlier.0 != latest.0 && earlier.1 != latest.1);

    let (whole, mut chance) = (storage.files().clone(), Rng::new(3, "damage", 0));
    for (name, stride) in [("duel-2.json", 23), ("progress-1.json", 3)] {
        // The last byte is a line feed, which the file can do without.
        for offset in (0..whole[name].len() - 1).step_by(stride) {
            let mut flipped = whole[name].clone();
            flipped[offset] ^= 1 << chance.below(8);
            for damaged in [whole[name][..offset].to_vec(), flipped] {
                let storage = Arc::new(Memory::default());
                storage.files().clone_from(&whole);
                storage.files().insert(name.into(), damaged.clone());
                let mut saves = open_saves(storage.clone());
                let found = (
                    saves.get::<WaitingDuel>().0.as_ref().map(|it| checksum(&it.duel)),
                    ProgressReport::of(&saves),
                );
                let (duel, progress) = if name.starts_with("duel") {
                    (&earlier, &latest)
                } else {
                    (&latest, &earlier)
                };
                assert_eq!((&found.0, &found.1), (&duel.0, &progress.1), "{name} at {offset}");
                assert!(saves.take_warnings().len() == 1);
                saves.flush();
                assert_eq!(storage.read(name).unwrap(), Some(damaged));
            }
        }
    }
}
