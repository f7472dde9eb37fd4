//! What our own code allocates, keeps and asks to be shaded, from a tick to the finished draw list.

use std::collections::BTreeMap;
use std::sync::Arc;

use allocation_counter::measure;
use bubbles::duel::Exhibition;
use bubbles::waiting::WaitingDuel;
use common::Ticks;
use engine::kit::countdown;
use engine::save::Format;
use rules::duel::{Reset, Setup};
use rules::play::maze::Campaign;
use rules::play::{Level, Scenario};
use serde_json::json;

use super::*;
use crate::platform::Folder;
use crate::screens::bench::Scene;

fn phone(scene: Scene) -> Headless {
    let mut host = Headless::new(launch(None)).unwrap();
    host.app.show(|world| scene.open(None, false, world)).unwrap();
    host
}

/// The baked bitmaps are dropped, as they are once a GPU has them.
pub fn frame(host: &mut Headless, ticks: u32) {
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

/// With a real folder, which writes on a thread of its own. `play` is given each frame's number.
/// Gives the most allocations and the most bytes on the frames' thread for one save, from starting the
/// write to collecting it.
fn cost_of_a_save(
    launch: Launch,
    start: impl FnOnce(&mut Headless),
    saves: u32,
    play: impl Fn(&mut Headless, u32),
) -> (u64, u64) {
    let folder = tempfile::tempdir().unwrap();
    let storage = Arc::new(Folder::new(folder.path().into()));
    let mut host = Headless::new(Launch { storage, ..launch }).unwrap();
    start(&mut host);
    frame(&mut host, 1);
    let mut costs = Vec::new();
    for tick in 2..=300 * saves {
        let counted = measure(|| {
            play(&mut host, tick - 2);
            frame(&mut host, 1);
        });
        assert_eq!(counted.count_total > 0, tick % 300 == 0, "tick {tick}: {counted:?}");
        costs.push((counted.count_total, counted.bytes_total));
    }
    let most = costs.into_iter().fold((0, 0), |most, it| (most.0.max(it.0), most.1.max(it.1)));
    println!("{} allocations, of {} bytes", most.0, most.1);
    most
}

/// A new aim in every frame, which is the most that a replay can grow by.
fn keep_aiming(host: &mut Headless, number: u32) {
    let phase = if number == 0 { Phase::Down } else { Phase::Move };
    let at = vec2((number * 37 % 1000) as f32, 1500.0);
    host.app.input(Input::Touch { finger: Finger(0), phase, at });
}

/// Nothing ends this duel before its clock does, so its replay grows for nearly three minutes.
#[test]
fn a_frame_that_saves_a_duel_allocates_little() {
    let (folder, side) = (tempfile::tempdir().unwrap(), json!({ "next_row_in": 20_000 }));
    let path = folder.path().join("quiet.json");
    let quiet = json!({ "gem_spawns": false, "power_spawns": false, "sides": [side, side] });
    std::fs::write(&path, quiet.to_string()).unwrap();
    let launch = Launch { scenario: Some(path), ..launch(None) };
    let (count, bytes) = cost_of_a_save(launch, |_| {}, 35, keep_aiming);
    assert!(count <= 25 && bytes <= 345_000, "{count} allocations, of {bytes} bytes");
}

#[test]
fn a_frame_that_saves_a_series_allocates_little() {
    let launch = Launch { screen: Some(FirstScreen::Together), ..launch(None) };
    let (count, bytes) =
        cost_of_a_save(launch, |host| host.wait(countdown::LENGTH.0), 29, keep_aiming);
    assert!(count <= 22 && bytes <= 345_000, "{count} allocations, of {bytes} bytes");
}

/// The save is at its largest with a time in every level, and a run in the level with the most foes.
#[test]
fn a_frame_that_saves_a_level_allocates_little() {
    let start = |host: &mut Headless| {
        let world = &mut host.app.world;
        let campaign = world.get::<Campaign>();
        let foes = |id: &&str| campaign.level(id).unwrap().spawns.len();
        let id = campaign.level_ids().max_by_key(foes).unwrap().into();
        let finished = BTreeMap::from_iter(campaign.level_ids().map(|id| (id, 6000)));
        let save = serde_json::from_value(json!({ "finished": finished })).unwrap();
        world.saves.change(|it: &mut maze::Save| *it = save);
        host.app.stack =
            Stack::of(open(maze::Route::Level { id, member: 0, is_saved: true }, world));
    };
    let (count, bytes) = cost_of_a_save(launch(None), start, 3, |_, _| {});
    // Its inputs, which make the ghost, are one more allocation, of a byte a tick.
    assert!(count <= 17 + 1 && bytes <= 512 + 3 * 300, "{count} allocations, of {bytes} bytes");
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
    // Enough to fill the lists of the last 20 replays and the last 64 counted duels.
    let start = measure(|| {
        play(host.insert(Headless::new(launch(Some("sudden-death"))).unwrap()), 70);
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

#[test]
fn every_scene_fits_the_atlas_at_full_sharpness() {
    for (size, density) in
        [([720, 1600], 1.75), ([1080, 2340], 2.625), ([1200, 1920], 1.5), ([1440, 3120], 3.5)]
    {
        for scene in [Scene::Duel, Scene::Reset, Scene::Chess, Scene::Platformer, Scene::Title] {
            let viewport = Viewport::new(size.into(), density, Insets::default());
            let mut app =
                App::new(Launch { scene: Some(scene), ..launch(None) }, viewport).unwrap();
            app.collect_frame();
            assert!(app.canvas.is_sharp(), "{scene:?} at {size:?}");
        }
    }
}

/// A browser always asks for the outline.
#[test]
fn play_allocates_for_a_screen_reader_only_once_one_has_been_used() {
    let mut host = Headless::new(launch(Some("warning-yellow"))).unwrap();
    host.app.receive(Delivery::Reader(true));
    let allocations = |host: &mut Headless| {
        frame(host, 1);
        host.app.changed_outline();
        let play = || {
            for _ in 0..90 {
                frame(host, 1);
                host.app.changed_outline();
            }
        };
        measure(play).count_total
    };
    assert_eq!(allocations(&mut host), 0);
    let text =
        host.app.outline_after(&Default::default()).items.into_iter().find(|it| it.id.is_none());
    host.app.receive(Delivery::Activated(text.unwrap().key));
    assert!(allocations(&mut host) > 0);
}
