//! Every screen on every display. Screens are found by pressing buttons, so a new one joins unasked.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use bubbles::Route;
use bubbles::duel::DuelKind;
use bubbles::progress::{DuelInfo, Progress};
use bubbles::waiting::{WaitingDuel, WaitingSeries};
use clap::ValueEnum;
use engine::Moment;
use engine::render::{Rect, TextStyle};
use engine::save::{Memory, Trouble, Warning};
use engine::ui::palette::BONE;
use engine::ui::{Language, Look, Message, Response, TARGET, WidgetId};
use glam::Vec2;
use rules::duel::{Balance, Setup, TwistBook};
use rules::play::{Level, Rank, Scenario};

use super::focus::assert_arrows_reach_every_button;
use super::pacing::Display;
use super::reader::assert_outline_is_whole;
use super::*;

fn is_inside(inner: Rect, outer: Rect) -> bool {
    inner.min.cmpge(outer.min - 0.5).all() && inner.max.cmple(outer.max + 0.5).all()
}

pub fn overlaps(one: Rect, other: Rect) -> bool {
    one.intersection(other).size().min_element() > 0.01
}

pub fn assert_texts_fit(app: &App, place: &str) {
    for (text, area, size) in &app.canvas.texts {
        assert!(!text.contains(['[', '{']), "{text} is not translated on {place}");
        assert!(*size >= 13.99, "{text:?} shrank to {size} on {place}");
        assert!(is_inside(*area, app.world.viewport.safe), "{text:?} is not safe on {place}");
    }
}

/// Returns what tells this screen, or this page of it, from the others.
pub fn assert_fits(app: &mut App) -> String {
    let (viewport, widgets) = (app.world.viewport, app.stack.widgets(&app.world));
    let (name, language) = (app.stack.top().name(), app.world.words.language);
    let place = &format!("{name} at {} in {language:?}", viewport.pixels);
    // A duel's first frame also draws, unseen, all of its captions and banners.
    app.collect_frame();
    assert_texts_fit(app, place);
    assert_arrows_reach_every_button(app, place);
    assert_outline_is_whole(app, place);

    let moment = Moment { age: Ticks(600), blend: 0.0 };
    let App { canvas, stack, world, .. } = app;
    canvas.frame(viewport.pixels, viewport.pixels_per_dp, |it| stack.top().draw(it, world, moment));
    let texts = app.canvas.texts.clone();
    for (index, (text, area, _)) in texts.iter().enumerate() {
        let covered = texts[..index].iter().find(|(_, other, _)| overlaps(*area, *other));
        assert_eq!(covered, None, "{text:?} overlaps it on {place}");
        // On a small display, the offer to undo may have to lie over a pause card's heading.
        let mut buttons = widgets.iter().filter(|it| {
            !matches!(it.look, Look::Surface | Look::Custom) && (it.id != "undo" || name != "pause")
        });
        assert_eq!(buttons.find(|it| overlaps(*area, it.area)), None, "{text:?} on {place}");
    }

    for (index, widget) in widgets.iter().enumerate() {
        let (id, area) = (widget.id, widget.area);
        // Eight squares, or ten keys, cannot each be that wide on a phone.
        let least = match name {
            // A square is a whole number of pixels.
            "board" if widget.look == Look::Surface => {
                Vec2::splat((38.0 * viewport.pixels_per_dp).floor() / viewport.pixels_per_dp)
            }
            _ if id.starts_with("key-") => vec2(30.0, TARGET),
            _ => Vec2::splat(TARGET),
        };
        assert!(area.size().cmpge(least - 0.01).all(), "{id} is too small on {place}");
        assert!(is_inside(area, viewport.safe), "{id} is not safe on {place}");
        assert_eq!(
            widgets[..index].iter().find(|it| overlaps(area, it.area)),
            None,
            "{id} on {place}"
        );
        assert!(
            !app.world.words.get(widget.label).starts_with('['),
            "{id} has no label on {place}"
        );

        let touch = |phase, at| Input::Touch { finger: Finger(0), phase, at };
        app.stack.guard.stand_down();
        app.input(touch(Phase::Down, area.centre() * viewport.pixels_per_dp));
        let hit = app.stack.buttons.point(touch(Phase::Up, area.centre()), &widgets);
        let expected =
            if widget.look == Look::Surface { Response::Ignored } else { Response::Pressed(id) };
        assert_eq!(hit, expected, "on {place}");
        app.stack.let_go();
    }
    let labels = widgets.iter().map(|widget| app.world.words.get(widget.label));
    let texts = texts.iter().map(|(text, _, _)| text);
    format!("{name} {:?} {:?}", Vec::from_iter(labels), Vec::from_iter(texts))
}

/// Where to start, and the buttons that lead on from there.
#[derive(Clone, Debug)]
struct Way {
    screen: FirstScreen,
    language: Language,
    taps: Vec<WidgetId>,
}

impl Way {
    /// Loading is most of a start, so the content is handed from each app to the next.
    fn follow(&self, viewport: Viewport, content: Content) -> Headless {
        let (screen, language) = (Some(self.screen), Some(self.language));
        let launch = Launch { screen, language, ..launch(None) };
        let mut host = Headless::of(App::with_content(launch, content, viewport));
        self.taps.iter().for_each(|id| host.tap(id).unwrap());
        host.wait(100);
        host
    }
}

fn content() -> Content {
    Content::load(&launch(None), Language::ENGLISH).unwrap()
}

fn content_of(host: Headless) -> Content {
    let App { world, canvas, shaders, scores, .. } = host.app;
    Content { resources: world.resources, words: world.words, canvas, shaders, scores }
}

/// `visit` is given each screen that is new.
fn crawl(viewport: Viewport, mut visit: impl FnMut(&Way, &mut Headless)) -> BTreeSet<String> {
    let (mut seen, mut content) = (BTreeSet::new(), content());
    let mut tried = BTreeSet::new();
    let mut ways = VecDeque::from_iter(FirstScreen::value_variants().iter().flat_map(|&screen| {
        Language::all().map(move |language| Way { screen, language, taps: Vec::new() })
    }));
    while let Some(way) = ways.pop_front() {
        let (mut host, Way { screen, language, taps }) = (way.follow(viewport, content), &way);
        // Chess has too many lines and positions to crawl, and a keypad too many codes.
        let is_endless =
            ["dialogue", "board", "join", "details"].contains(&host.app.stack.top().name());
        let is_new = seen.insert(assert_fits(&mut host.app));
        if is_new {
            visit(&way, &mut host);
        }
        if is_new && !is_endless {
            // Each button is tried once, and again for as long as it turns to something new.
            let name = host.app.stack.top().name();
            for id in host.app.report().widgets.into_iter().map(|it| it.id) {
                if tried.insert((*screen as u8, *language, name, id)) || taps.last() == Some(&id) {
                    ways.push_back(Way { taps: [&taps[..], &[id]].concat(), ..way });
                }
            }
        }
        content = content_of(host);
    }
    seen
}

#[test]
fn every_screen_fits_every_display_in_every_language_and_takes_a_double_tap_for_one() {
    for (index, viewport) in displays().into_iter().enumerate() {
        // What lies under a finger differs with the display: a small phone, a tall one, and one turned.
        let is_double_tapped = [0, 2, 3].contains(&index);
        let (mut tried, mut replaced, mut spare) = (BTreeSet::new(), 0, None);
        let seen = crawl(viewport, |way, host| {
            let report = host.app.report();
            let ids = Vec::from_iter(report.widgets.iter().map(|it| it.id));
            if tried.insert((report.screen, ids, way.language)) {
                assert_notices_fit(&mut host.app);
                if is_double_tapped && way.language == Language::ENGLISH {
                    replaced += assert_double_taps_are_single(way, host, &mut spare);
                }
            }
        });
        assert!(replaced > 100 || !is_double_tapped, "{replaced}");
        for needle in [
            "tutorial",
            "ladder",
            "quick",
            "figures",
            "Mictlán",
            "title",
            "duel",
            "pause",
            "result",
            "Sudden death",
            "Muerte súbita",
            "Continue",
            "MPL-2.0",
            ": 6 gems",
        ] {
            assert!(
                seen.iter().any(|screen| screen.contains(needle)),
                "{needle} was never reached"
            );
        }
    }
}

#[test]
fn every_screen_fits_with_the_largest_text() {
    // Where nothing can be zoomed, and where some of it can; each both ways up.
    for viewport in &displays()[..4] {
        let seen = crawl(viewport.with_text_size(1.3), |_, _| {});
        assert!(seen.iter().any(|screen| screen.starts_with("device")));
    }
}

#[test]
fn the_apps_own_cards_fit() {
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/backup-1.json");
    for ((viewport, language), size) in
        displays_in_each_language().flat_map(|it| [(it, 1.0), (it, 1.3)])
    {
        let launch = Launch { language: Some(language), ..launch(None) };
        launch.storage.write(CRASH_LOG, "").unwrap();
        let mut app = App::new(launch, viewport.with_text_size(size)).unwrap();
        assert!(assert_fits(&mut app).starts_with("crashed"));
        for delivery in [
            Delivery::of_path(backup.as_ref()),
            Delivery::Pasted("{".into()),
            Delivery::of_stream("", Ok(&b"\xFF"[..])),
            Delivery::Shared(engine::ui::Receipt::Failed),
        ] {
            app.receive(delivery);
            assert_fits(&mut app);
        }
    }
}

/// Every notice can be read, and leaves the ways out of the screen in view.
fn assert_notices_fit(app: &mut App) {
    use Trouble::*;
    let (widgets, name) = (app.stack.widgets(&app.world), app.stack.top().name());
    let ways_out =
        widgets.iter().filter(|it| ["back", "skip", "pause", "close"].contains(&&*it.id));
    for trouble in [Recovered, Damaged, Inaccessible, Newer, Crowded, TooLarge, Busy, Unwritable] {
        let (notice, mut area) = (Notice::new(Warning { trouble, format: "maze" }), None);
        let App { canvas, world, .. } = app;
        canvas.frame(world.viewport.pixels, world.viewport.pixels_per_dp, |canvas| {
            area = Some(notice.area(canvas, world, &widgets));
            notice.draw(canvas, world, &widgets);
        });
        let place = format!("{name} at {}", world.viewport.pixels);
        assert_eq!(ways_out.clone().find(|it| overlaps(area.unwrap(), it.area)), None, "{place}");
        assert_texts_fit(app, &place);
    }
}

/// All that a press could have changed, but for the code of a host, whose port is the system's choice.
fn outcome(host: &mut Headless) -> serde_json::Value {
    let (mut report, saves) = (host.app.report(), &host.app.world.saves);
    report.game.take_if(|_| report.screen == "host");
    let waiting = [
        saves.get::<WaitingDuel>().0.as_ref().is_some(),
        saves.get::<WaitingSeries>().0.as_ref().is_some(),
    ];
    serde_json::json!([
        report,
        saves.get::<bubbles::puzzle::Save>(),
        saves.get::<bubbles::puzzle::Drafts>(),
        saves.get::<chess::Save>(),
        saves.get::<maze::Save>(),
        waiting
    ])
}

/// Gives how many widgets had given their place to something else by the second tap.
fn assert_double_taps_are_single(way: &Way, host: &Headless, spare: &mut Option<Content>) -> usize {
    let (viewport, first) = (host.app.world.viewport, host.app.report());
    let buttons = host.app.stack.widgets(&host.app.world);
    let mut replaced = 0;
    for button in buttons.iter().filter(|it| it.look != Look::Surface && !it.id.starts_with("key-"))
    {
        let at = button.area.centre() * viewport.pixels_per_dp;
        let mut tap = |times: usize| {
            let mut host = way.follow(viewport, spare.take().unwrap_or_else(content));
            host.tap_at(at);
            let now = host.app.stack.widgets(&host.app.world);
            let is_still_there = host.app.stack.top().name() == first.screen
                && now.iter().any(|it| it.id == button.id && it.area == button.area);
            // A third tap too, as some people give.
            for (tap, slip) in [(2, vec2(9.0, -6.0)), (3, vec2(-4.0, 5.0))] {
                host.wait(12);
                if tap <= times && !is_still_there {
                    host.tap_at(at + slip);
                }
            }
            host.wait(40);
            let outcome = (!is_still_there).then(|| outcome(&mut host));
            *spare = Some(content_of(host));
            outcome
        };
        if let Some(once) = tap(1) {
            assert_eq!(tap(3), Some(once), "{} after {way:?} at {}", button.id, viewport.pixels);
            replaced += 1;
        }
    }
    replaced
}

#[test]
fn the_players_bubbles_are_28_dp_or_more_on_a_phone_with_a_notch() {
    let mut app = App::new(launch(Some("warning-yellow")), displays()[2]).unwrap();
    app.collect_frame();
    let field = &app.report().widgets[0];
    assert!(field.id == "field" && field.width / 11.32 >= 28.0);
}

#[test]
fn the_benchmarks_results_fit() {
    let slow = Language::all().map(|language| (language, 5.0));
    for (language, rate) in slow.chain([(Language::ENGLISH, 60.0)]) {
        for form in ["short", "long"] {
            let (screen, language) = (Some(FirstScreen::Benchmark), Some(language));
            let mut display = Display::new(Launch { screen, language, ..launch(None) });
            display.benchmark(form, |_| rate);
            for viewport in displays() {
                display.host.app.set_viewport(viewport);
                assert!(assert_fits(&mut display.host.app).contains("CPU ms"));
            }
        }
    }
}

#[test]
fn what_only_a_veteran_sees_fits() {
    let storage = Arc::new(Memory::default());
    let mut first =
        App::new(Launch { storage: storage.clone(), ..launch(None) }, displays()[0]).unwrap();
    let balance = *first.world.get::<Balance>();
    first.world.saves.change(|progress: &mut Progress| {
        (progress.stars, progress.arena, progress.is_taught) = ([3; 15], Some(5), true);
        for rank in Rank::all() {
            let duel = Duel::new(&Scenario::new(Setup::normal(0), [None; 2]), &balance);
            progress.list_replay(
                1,
                DuelInfo::ladder(rank),
                duel.state(),
                "2027-09-28".parse().unwrap(),
            );
        }
    });
    first.world.saves.wait();
    for (viewport, language) in displays_in_each_language() {
        let mut host = Headless::new(Launch {
            storage: storage.clone(),
            language: Some(language),
            ..launch(None)
        })
        .unwrap();
        host.app.set_viewport(viewport);
        host.app.world.saves.change(|waiting: &mut WaitingDuel| waiting.0 = None);
        let mut check = |steps: &str| {
            for id in steps.split(' ') {
                host.tap(id).unwrap();
                assert_fits(&mut host.app);
            }
        };
        check("replays back settings left-hand back play pause home");
        Rank::all().for_each(|_| check("quick next-rival start abandon pause home"));
        check("settings left-hand back");
    }
}

#[test]
fn every_lesson_card_and_replay_fits() {
    for (viewport, language) in displays_in_each_language() {
        let mut host = Headless::new(Launch { language: Some(language), ..launch(None) }).unwrap();
        host.app.set_viewport(viewport);
        for lesson in 0..8 {
            host.app.stack = Stack::of(open(Route::Lesson(lesson), &mut host.app.world));
            for wait in [0, 300] {
                host.wait(wait);
                host.app.collect_frame();
                assert_texts_fit(&host.app, &format!("lesson {lesson} at {}", viewport.pixels));
            }
        }
        while host.app.world.saves.get::<Progress>().powers_met.len() < 9 {
            let duel_kind = DuelKind::Normal(DuelInfo::friendly(Level::EASY, 5));
            host.app.stack = Stack::of(open(Route::Duel(duel_kind), &mut host.app.world));
            host.wait(750);
            host.app.collect_frame();
            assert_texts_fit(&host.app, &format!("a card at {}", viewport.pixels));
            host.wait(720);
        }
        host.wait(20_000);
        host.tap("watch").unwrap();
        assert_fits(&mut host.app);
    }
}

#[test]
fn one_who_skips_at_any_lesson_is_told_the_goal() {
    for lesson in 0..8 {
        let mut host = Headless::new(launch(None)).unwrap();
        host.app.world.saves.change(|progress: &mut Progress| progress.lessons = lesson);
        ["play", "skip"].into_iter().for_each(|id| host.tap(id).unwrap());
        host.app.collect_frame();
        host.wait(300);
        host.app.collect_frame();
        let texts = &host.app.canvas.texts;
        assert!(
            texts.iter().any(|it| it.0.contains("The first to 15 wins")),
            "{lesson}: {texts:?}"
        );
    }
}

/// The menus show only the first of a boss's twists, and a match only one piece of advice.
#[test]
fn every_twist_and_every_piece_of_advice_fits() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("twisted.json");
    let mut host = Headless::new(launch(None)).unwrap();
    let names = Vec::from_iter(host.app.world.get::<TwistBook>().all().iter().map(|it| it.name));
    for name in names {
        std::fs::write(&path, serde_json::json!({ "twists": [name] }).to_string()).unwrap();
        host = Headless::new(Launch { scenario: Some(path.clone()), ..launch(None) }).unwrap();
        for (viewport, language) in displays_in_each_language() {
            host.app.world.words.language = language;
            host.app.set_viewport(viewport);
            assert_fits(&mut host.app);
        }
    }
    host = Headless::new(Launch { screen: Some(FirstScreen::Result), ..launch(None) }).unwrap();
    for (viewport, language) in displays_in_each_language() {
        host.app.world.words.language = language;
        host.app.set_viewport(viewport);
        host.app.collect_frame();
        let App { canvas, world, .. } = &mut host.app;
        let keys =
            Vec::from_iter(world.words.keys(language).filter(|it| it.starts_with("advice-")));
        let advice = keys
            .iter()
            .map(|key| world.words.get(Message::keyed(format_args!("{key}")).count(88_u8)));
        let room = canvas.texts.iter().max_by_key(|it| it.0.len()).unwrap().1;
        canvas.frame(viewport.pixels, viewport.pixels_per_dp, |canvas| {
            advice.clone().for_each(|it| canvas.text(&it, room, TextStyle::new(14.0, BONE)));
        });
        assert_eq!(keys.len(), 12);
        assert_texts_fit(&host.app, &format!("a debrief at {}", viewport.pixels));
    }
}

fn displays_in_each_language() -> impl Iterator<Item = (Viewport, Language)> {
    displays().into_iter().flat_map(|it| Language::all().map(move |language| (it, language)))
}
