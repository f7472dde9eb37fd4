//! The words that tell a player what has just happened.

use std::collections::BTreeSet;

use engine::kit::countdown;
use engine::render::Rect;
use engine::ui::{Language, Message};
use rules::duel::EventKind;
use serde_json::json;

use super::layout::{assert_texts_fit, overlaps};
use super::*;

const EARNED: [&str; 5] =
    ["bonus-big-pop", "bonus-golden", "bonus-extra-gem", "bonus-cancelled", "bonus-sent"];

/// `rows` deep, and a shot straight up pops the last two.
fn field(rows: usize) -> Vec<String> {
    let cell = |row: usize, column: usize| match rows - row {
        1 if column == 4 => "R**",
        1 | 2 => "R",
        _ => ["G", "B", "Y", "P"][(column + 2 * row + row / 2) % 4],
    };
    let row = |row| Vec::from_iter((0..11 - row % 2).map(|column| cell(row, column))).join(" ");
    (0..rows).map(row).collect()
}

#[test]
fn five_bonuses_at_once_are_all_named_clear_of_the_bubbles() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bonuses.json");
    // With room to spare, with little, under a twist's caption, and with the shot that wins.
    for (rows, clock, gems) in [(4, 600, 0), (13, 600, 0), (13, 0, 0), (7, 600, 14)] {
        let shots = json!([{ "tick": 1, "degrees": 90, "colour": "R" }]);
        let own = json!({ "field": field(rows), "shots": shots, "pressure": 1, "gems": gems });
        let scenario = json!({ "clock": clock, "twists": ["veil"], "sides": [own, {}] });
        std::fs::write(&path, scenario.to_string()).unwrap();
        for (viewport, language) in
            displays().into_iter().zip(Language::all().cycle().skip(rows + gems))
        {
            let launch =
                Launch { scenario: Some(path.clone()), language: Some(language), ..launch(None) };
            let mut host = Headless::of(App::new(launch, viewport).unwrap());
            let place = format!("{rows} rows at {} in {language:?}", viewport.pixels);
            let widgets = host.app.stack.widgets(&host.app.world);
            let board = widgets.iter().find(|it| it.id == "field").unwrap().area;
            let bubble = board.width() / 11.32;
            let stack =
                Rect::new(board.min, vec2(board.width(), (rows - 2) as f32 * 0.866 * bubble));
            let clock = host.app.stack.top().hud(&host.app.world)[2];
            // The first frame draws every label, unseen.
            host.app.collect_frame();

            let mut named = BTreeSet::new();
            for _ in 0..25 {
                host.wait(4);
                host.app.collect_frame();
                assert_texts_fit(&host.app, &place);
                for key in EARNED {
                    let label = host.app.world.words.get(key);
                    for (_, area, _) in host.app.canvas.texts.iter().filter(|it| it.0 == *label) {
                        assert!(!overlaps(*area, stack), "{key} hides bubbles with {place}");
                        assert!(!overlaps(*area, clock), "{key} hides the clock with {place}");
                        named.insert(key);
                    }
                }
            }
            assert_eq!(named, BTreeSet::from(EARNED), "{place}");
        }
    }
}

#[test]
fn no_caption_or_banner_lies_on_either_board() {
    for viewport in displays() {
        for (scenario, ticks, key) in [
            ("reset", 200, "caption-freeze"),
            ("reset", 500, "caption-neutral"),
            ("sudden-death", 0, "sudden-death"),
        ] {
            let mut host = Headless::of(App::new(launch(Some(scenario)), viewport).unwrap());
            host.app.collect_frame();
            let words = host.app.world.words.get(key);
            host.wait(ticks);
            let is_shown = |_| {
                host.wait(30);
                shows(&mut host, &words)
            };
            assert!((0..30).any(is_shown), "{key}");
            let App { stack, world, canvas, .. } = &host.app;
            let boards = [stack.widgets(world)[0].area, stack.top().hud(world)[3]];
            let (_, area, _) = canvas.texts.iter().find(|it| it.0.contains(&*words)).unwrap();
            let hidden = boards.iter().find(|&&board| overlaps(area.grown(6.0), board));
            assert_eq!(hidden, None, "{key} at {}", viewport.pixels);
        }
    }
}

pub(super) fn shows(host: &mut Headless, words: &str) -> bool {
    host.app.collect_frame();
    host.app.canvas.texts.iter().any(|(text, ..)| text.contains(words))
}

#[test]
fn a_pause_in_the_freeze_gives_the_gems_that_the_reset_leaves() {
    let mut host = Headless::new(launch(Some("reset"))).unwrap();
    host.wait(85);
    host.tap("pause").unwrap();
    host.wait(30);
    assert!(host.app.duel().unwrap().state().is_frozen() && shows(&mut host, "You 5 - 6"));
}

#[test]
fn the_penalty_is_explained_with_half_of_it_to_run() {
    let mut host = Headless::new(launch(Some("reset"))).unwrap();
    host.app.collect_frame();
    let caption = host.app.world.words.get("caption-penalty").to_string();
    host.wait(265);
    assert!(!shows(&mut host, &caption));
    host.wait(10);
    assert!(shows(&mut host, &caption));
}

fn duel_of(scenario: serde_json::Value) -> Headless {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, scenario.to_string()).unwrap();
    let mut host =
        Headless::new(Launch { scenario: Some(file.path().into()), ..launch(None) }).unwrap();
    host.app.collect_frame();
    host
}

#[test]
fn pressure_that_lands_just_after_a_shot_leaves_its_bonuses_to_be_read() {
    let field = ["G B Y P G B Y P G B Y", "Y P G B Y P G B Y P", "G B Y P R R** R P G B Y"];
    let shots = json!([{ "tick": 214, "degrees": 90, "colour": "R" }]);
    let own = json!({ "field": field, "pressure": 7, "shots": shots });
    let mut host = duel_of(json!({ "gem_spawns": false, "sides": [own, {}] }));
    host.wait(270);
    assert!(shows(&mut host, "Pressure landed") && shows(&mut host, "Golden gem!"));
}

#[test]
fn what_a_power_blasts_counts_towards_the_size_of_a_clear() {
    let mut field = field(12);
    field.splice(10.., ["G B Y P R+lightning R G B Y P G".into()]);
    let shots = json!([{ "tick": 1, "degrees": 90, "colour": "R" }]);
    let mut host = duel_of(json!({ "sides": [{ "field": field, "shots": shots }, {}] }));
    let mut clears = Vec::new();
    for _ in 0..30 {
        host.wait(1);
        let landings = host.app.duel().unwrap().events().iter().filter_map(|it| match it.kind {
            EventKind::ShotLanded { popped, cleared, .. } => Some((popped, cleared > 10)),
            _ => None,
        });
        clears.extend(landings);
    }
    assert_eq!(clears, [(3, true)]);
}

/// Kills the app and continues its duel, through the countdown.
fn continued(mut host: Headless) -> Headless {
    host.app.suspend();
    let storage = host.app.launch().storage.clone();
    let mut host = Headless::new(Launch { storage, ..launch(None) }).unwrap();
    host.tap("play").unwrap();
    host.tap("resume").unwrap();
    host.wait(countdown::LENGTH.0);
    host.app.collect_frame();
    host
}

#[test]
fn a_duel_that_is_continued_goes_on_teaching() {
    let mut host = Headless::new(launch(Some("reset"))).unwrap();
    host.wait(200);
    let mut host = continued(host);
    host.wait(240);
    assert!(shows(&mut host, "Lost gems are pearls"));

    let mut host = Headless::new(launch(None)).unwrap();
    host.tap("play").unwrap();
    host.tap("skip").unwrap();
    host.wait(120);
    let mut host = continued(host);
    host.wait(200);
    let goal = host.app.world.words.get(Message::new("caption-goal").count(15_u32)).to_string();
    assert!(shows(&mut host, &goal));
}
