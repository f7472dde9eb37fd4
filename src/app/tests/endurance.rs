//! Random input and lifecycle events on every screen, with kills in between.

use std::collections::BTreeSet;
use std::sync::Arc;

use bubbles::modes::{Descent, Records, WaitingDaily, WaitingEndless};
use bubbles::progress::Progress;
use bubbles::waiting::{WaitingDuel, WaitingSeries};
use clap::ValueEnum;
use engine::save::Memory;
use rules::chess::{Campaign, Content};
use serde_json::{Value, json};

use super::chess_screens::continue_with;
use super::maze_screens::finish;
use super::stress::random_input;
use super::*;

const EVENTS_A_LIFE: u32 = 1000;

pub fn poke(host: &mut Headless, chance: &mut Rng) {
    match chance.below(1000) {
        0..4 => host.suspend(),
        4..60 => host.app.resume(),
        60..64 => host.app.lose_focus(),
        64..70 => host.app.set_viewport(chance.pick(displays().into_iter()).unwrap()),
        70..80 => host.app.collect_frame(),
        80 => host.wait(chance.below(12_000)),
        81..300 => host.wait(chance.below(40)),
        300..500 => {
            // Most ways out are passed over, or it would never get far into anything.
            let (widgets, may_leave) = (host.app.report().widgets, chance.percent(5));
            let is_wanted =
                |id: &str| may_leave || !["back", "home", "pause", "quit", "restart"].contains(&id);
            _ = chance
                .pick(widgets.iter().filter(|it| is_wanted(&it.id)))
                .map(|it| host.tap(&it.id));
        }
        _ => match random_input(chance, host.app.world.viewport.pixels.as_vec2()) {
            Input::KeyDown(Key::Back | Key::Restart) if chance.percent(90) => {}
            input => host.app.input(input),
        },
    }
}

/// To where random input would never get by itself.
fn skip_ahead(host: &mut Headless, chance: &mut Rng) {
    host.app.resume();
    let story = host.app.world.get::<Content>().story.clone();
    let fields = match chance.below(5) {
        0 => {
            json!({ "phase": { "ending": chance.pick(Vec::from_iter(story.endings()).into_iter()) } })
        }
        1 => json!({ "phase": { "inscription": { "name": "", "epitaph": "" } } }),
        2 => {
            let mut campaign = Campaign::new(host.app.world.get(), &Default::default(), false, 0);
            campaign.phase = rules::chess::Phase::Board;
            "e2e4 d7d5 a2a3 d5e4".split(' ').for_each(|it| _ = campaign.play(it.parse().unwrap()));
            json!(campaign)
        }
        _ => {
            let id = chance.pick(["last-stop", "last-encore"].into_iter()).unwrap();
            let route = maze::Route::Level { id: id.into(), member: 0, is_saved: true };
            host.app.world.saves.change(|it: &mut maze::Save| *it = at_full_speed(it));
            host.app.stack = Stack::of(open(route, &mut host.app.world));
            return finish(host, id);
        }
    };
    continue_with(host, fields);
}

/// A stored run would miss its jumps in the slower game.
fn at_full_speed(save: &maze::Save) -> maze::Save {
    let mut fields = json!(save);
    fields["assists"]["slower"] = false.into();
    serde_json::from_value(fields).unwrap()
}

fn all_that_is_kept(saves: &Saves) -> Value {
    let duels = [
        saves.get::<WaitingDuel>().0.as_ref().map(|it| &it.duel),
        saves.get::<WaitingSeries>().0.as_ref().map(|it| &it.duel),
    ];
    let checksums = duels.map(|duel| duel.map(|it| it.state().checksum().to_string()));
    json!([
        saves.get::<Progress>(),
        saves.get::<bubbles::puzzle::Save>(),
        saves.get::<bubbles::puzzle::Drafts>(),
        saves.get::<chess::Save>(),
        saves.get::<maze::Save>(),
        saves.get::<Records>(),
        saves.get::<WaitingEndless>(),
        saves.get::<WaitingDaily>(),
        saves.get::<Descent>(),
        checksums
    ])
}

/// `REPRIEVE_EVENTS=1000000` sends that many.
#[test]
fn nothing_panics_grows_or_is_lost_across_kills() {
    let events: u32 =
        std::env::var("REPRIEVE_EVENTS").map_or(60_000, |count| count.parse().unwrap());
    let (storage, mut chance) = (Arc::new(Memory::default()), Rng::new(4, "monkey", 0));
    let (mut kept, mut seen, mut most_bytes) = (None, BTreeSet::new(), 0);
    for (seed, &screen) in
        (0..(events / EVENTS_A_LIFE).into()).zip(FirstScreen::value_variants().iter().cycle())
    {
        let mut saves = open_saves(storage.clone());
        assert_eq!(saves.take_warnings(), [], "life {seed}");
        assert!(
            kept.is_none_or(|kept| kept == all_that_is_kept(&saves)),
            "life {seed} lost something"
        );

        let mut host = Headless::new(Launch {
            storage: storage.clone(),
            screen: Some(screen),
            seed,
            ..launch(None)
        })
        .unwrap();
        let heap = allocation_counter::measure(|| {
            for event in 0..EVENTS_A_LIFE {
                if event == EVENTS_A_LIFE * 4 / 5 {
                    skip_ahead(&mut host, &mut chance);
                }
                poke(&mut host, &mut chance);
                seen.insert(host.app.stack.top().name());
                let open = || host.app.stack.top_down().map(|screen| screen.name());
                // The longest way has nine: from the title through a draft's pause card to an export.
                assert!(open().count() <= 9, "life {seed}: {:?}", Vec::from_iter(open()));
            }
        });
        most_bytes = most_bytes.max(heap.bytes_max);
        // Half of the kills come with no warning.
        if chance.percent(50) {
            host.suspend();
        }
        kept = Some(all_that_is_kept(&host.app.world.saves));
    }
    // An export is one more file each time that it is asked for, and the player's to remove.
    let files = storage.files();
    let own = files.iter().filter(|(name, _)| !name.starts_with("reprieve-"));
    let stored: usize = own.map(|(_, bytes)| bytes.len()).sum();
    println!(
        "{most_bytes} bytes at most added to the heap; {stored} stored; {} screens: {seen:?}",
        seen.len()
    );
    assert!(most_bytes < 48 << 20 && stored < 1 << 20 && seen.len() >= 30);
    assert!(["ending", "inscription", "offer", "finale"].iter().all(|it| seen.contains(it)));
}
