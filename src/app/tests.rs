use std::collections::BTreeSet;
use std::fs;

use glam::{UVec2, Vec2, vec2};

use super::*;
use crate::assets::{FONT, Source, TextFile, parse_balance};
use crate::render::{Font, Rect};
use crate::ui::{Finger, Insets, Language, Phase, TARGET};

fn launch(scenario: Option<&str>) -> Launch {
    let file = |text: &str| ScenarioSource::Memory(TextFile::new("scenario", text.to_string()));
    Launch { scenario: scenario.map(file), ..Launch::default() }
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

fn is_inside(inner: Rect, outer: Rect) -> bool {
    outer.grown(0.5).intersection(inner) == inner
}

fn assert_fits(app: &mut App) {
    app.collect_frame();
    let (viewport, widgets) = (app.world.viewport, app.stack.top().widgets(&app.world));
    let place = format!(
        "{} at {} in {:?}",
        app.stack.top().name(),
        viewport.pixels,
        app.world.words.language
    );
    for (index, widget) in widgets.iter().enumerate() {
        let (id, area) = (widget.id, widget.area);
        assert!(area.size().min_element() >= TARGET - 0.01, "{id} is too small on {place}");
        assert!(is_inside(area, viewport.safe.grown(1.0)), "{id} is not safe on {place}");
        for other in &widgets[..index] {
            let shared = area.intersection(other.area).size().min_element();
            assert!(shared < 0.01, "{id} overlaps {} on {place}", other.id);
        }
        assert!(
            !app.world.words.get(widget.label).starts_with('['),
            "{id} has no label on {place}"
        );
    }
    for (text, area, size) in &app.canvas.texts {
        assert!(!text.contains(['[', '{']), "{text} is not translated on {place}");
        assert!(*size >= 13.99, "{text:?} shrank to {size} on {place}");
        assert!(is_inside(*area, viewport.safe), "{text:?} is not safe on {place}");
    }
}

#[test]
fn every_screen_fits_every_display_in_both_languages() {
    for (viewport, language) in
        displays().into_iter().flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let mut host = Headless::new(Launch { language, ..launch(None) }).unwrap();
        host.app.set_viewport(viewport);
        // A duel's first frame also draws, unseen, all of its captions and banners.
        for id in ["help", "next", "next", "next", "done", "play", "pause", "resume"] {
            assert_fits(&mut host.app);
            host.tap(id).unwrap();
        }
        for ticks in [100, 12_000] {
            host.wait(ticks);
            assert_fits(&mut host.app);
        }
        assert_eq!(host.app.stack.top().name(), "result");
    }
}

#[test]
fn the_players_bubbles_are_28_dp_or_more_on_a_phone_with_a_notch() {
    let mut app = App::new(launch(Some("{}")), displays()[2]).unwrap();
    app.collect_frame();
    let field = &app.report().widgets[0];
    assert!(field.id == "field" && field.width / 11.32 >= 28.0);
}

#[test]
fn both_languages_have_the_same_messages_and_the_font_has_their_glyphs() {
    let font = Font::parse(FONT).unwrap();
    let [english, spanish] = Language::ALL.map(|language| {
        let file = Source::default().asset(&format!("locales/{}.ftl", language.code())).unwrap();
        assert_eq!(file.text().chars().find(|&it| it != '\n' && !font.has_glyph(it)), None);
        let keys = file.text().lines().filter_map(|line| line.split_once(" =")).map(|(key, _)| key);
        keys.map(String::from).collect::<BTreeSet<_>>()
    });
    assert!(english.len() > 40);
    assert_eq!(english, spanish);
}

#[test]
fn the_same_touches_give_the_same_checksum_at_any_frame_rate() {
    let checksum = |mut frame_nanoseconds: Box<dyn FnMut() -> u64>| {
        let mut app =
            App::new(launch(Some(include_str!("../../scenarios/reset.json"))), displays()[2])
                .unwrap();
        let mut now = Duration::ZERO;
        for second in 1..=30 {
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
        assert_eq!(state.tick.0, 1800);
        assert_ne!(state.sides[0].launcher.aim, Default::default());
        state.checksum()
    };
    let mut jitter = Chance::new(1, "jitter", 0);
    let uneven = checksum(Box::new(move || jitter.below(120_000_000).into()));
    for hertz in [5, 24, 30, 60, 90, 120, 144] {
        assert_eq!(checksum(Box::new(move || 1_000_000_000 / hertz)), uneven, "{hertz} Hz");
    }
}

#[test]
fn a_stall_costs_time_rather_than_running_the_match_on_unseen() {
    let mut app = App::new(launch(Some("{}")), displays()[2]).unwrap();
    app.advance_to(Duration::from_secs(60));
    assert_eq!(app.duel().unwrap().state().tick.0, 15);
}

fn random_input(chance: &mut Chance, size: Vec2) -> Input {
    use Key::{Back, Confirm, Cycle, Down, Left, Restart, Right, Up};
    let at = size * vec2(chance.below(120) as f32 - 10.0, chance.below(120) as f32 - 10.0) / 100.0;
    let key =
        chance.pick([Left, Right, Up, Down, Confirm, Cycle, Back, Restart].into_iter()).unwrap();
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
    let (mut host, mut chance) =
        (Headless::new(launch(None)).unwrap(), Chance::new(1, "monkey", 0));
    let mut seen = BTreeSet::new();
    for size in
        [(390, 844), (1, 1), (64, 8192), (8192, 64), (500, 500), (568, 320)].map(UVec2::from)
    {
        let quarter = size.as_vec2() / 4.0 * f32::from(size.x != 390);
        let insets =
            Insets { top: quarter.y, right: quarter.x, bottom: quarter.y, left: quarter.x };
        host.app.set_viewport(Viewport::new(size, 1.0, insets));
        for _ in 0..4000 {
            host.app.input(random_input(&mut chance, size.as_vec2()));
            host.wait(if chance.below(400) == 0 { 12_000 } else { chance.below(8) });
            host.app.collect_frame();
            seen.insert(host.app.stack.top().name());
        }
    }
    assert_eq!(Vec::from_iter(seen), ["duel", "help", "pause", "result", "title"]);
}

#[test]
fn any_balance_that_is_accepted_plays_and_draws_to_the_end() {
    let (mut chance, folder) = (Chance::new(1, "balance", 0), tempfile::tempdir().unwrap());
    let path = folder.path().join("balance.toml");
    let shipped = Source::default().balance().unwrap();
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
        let source = Source { folder: None, balance: Some(path.clone()) };
        let bots = launch(Some(include_str!("../../scenarios/bots.json")));
        let mut host = Headless::new(Launch { source, ..bots }).unwrap();
        host.app.set_viewport(displays()[0]);
        while !host.app.duel().unwrap().is_over() {
            host.wait(23);
            host.app.collect_frame();
        }
    }
}
