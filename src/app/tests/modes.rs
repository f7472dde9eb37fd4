//! What buttons alone do not reach of Endless, the daily challenge and the Descent, and what they cost.

use std::collections::BTreeSet;

use bubbles::Route;
use bubbles::modes::{Descent, Records};
use engine::Date;
use engine::save::Memory;
use engine::ui::Language;
use rules::duel::TwistBook;
use rules::play::descent::{Book, Run, Stage};
use rules::play::{Level, Rank, SoloBook};

use super::layout::assert_fits;
use super::*;

fn each_display(mut host: Headless, mut check: impl FnMut(&mut Headless)) {
    for (viewport, language) in
        displays().into_iter().flat_map(|it| Language::all().map(move |language| (it, language)))
    {
        host.app.world.words.language = language;
        host.app.set_viewport(viewport);
        check(&mut host);
    }
}

fn show_run(host: &mut Headless, run: &Run) {
    host.app.world.saves.change(|descent: &mut Descent| descent.run = Some(run.clone()));
    host.app.stack = Stack::of(open(Route::Descent, &mut host.app.world));
    assert_fits(&mut host.app);
}

#[test]
fn every_relic_rival_depth_and_ending_of_a_run_fits() {
    each_display(Headless::new(launch(None)).unwrap(), |host| {
        let book = host.app.world.get::<Book>().clone();
        let fresh = Run { relics: book.relics[..13].to_vec(), ..Run::new(1, 1, &book) };
        for offer in book.relics.chunks(4) {
            let offer = Box::new(offer.iter().copied().collect());
            show_run(host, &Run { stage: Stage::Reward { offer, more: true }, ..fresh.clone() });
            host.tap("choice-1").unwrap();
            assert_fits(&mut host.app);
        }
        for (depth, stage) in (1..=Book::DEPTHS).flat_map(|depth| {
            [Stage::Map, Stage::Toll, Stage::Won, Stage::Lost].map(|it| (depth, it))
        }) {
            show_run(host, &Run { depth, stage, ..fresh.clone() });
        }
        let mut run = Run { duels: 1, ..fresh };
        while let Some(lane) = run.ways().find(|&it| it == 1).or(run.ways().next()) {
            show_run(host, &run);
            for _ in 1..run.ways().count() {
                host.tap("next").unwrap();
                assert_fits(&mut host.app);
            }
            run.path.push(lane);
        }
    });
}

fn veteran(days: usize) -> Records {
    let dates = "2027-01-01".parse::<Date>().unwrap().iter_days().take(days);
    let day = serde_json::json!({ "score": 123_456, "course": "123x1-", "zone": 60 });
    let best = |id: u8| serde_json::json!({ "id": format!("{id}"), "score": 1_234_567, "lasted": 40_000, "date": "2027-09-28" });
    let days = serde_json::Map::from_iter(dates.map(|date| (date.to_string(), day.clone())));
    serde_json::from_value(
        serde_json::json!({ "bests": ([1, 2, 3, 4, 5].map(best)), "days": days }),
    )
    .unwrap()
}

#[test]
fn a_veterans_pages_every_award_and_every_days_twist_fit() {
    let mut host = Headless::new(launch(None)).unwrap();
    host.app.world.saves.change(|records: &mut Records| *records = veteran(365));
    each_display(host, |host| {
        let show = |host: &mut Headless, screen: FirstScreen| {
            host.app.stack = Stack::of(screen.open(&launch(None), &mut host.app.world));
            assert_fits(&mut host.app);
        };
        show(host, FirstScreen::Endless);
        for date in "2027-12-10".parse::<Date>().unwrap().iter_days().take(28) {
            host.app.world.date = Some(date);
            show(host, FirstScreen::Daily);
        }
        show(host, FirstScreen::Awards);
        for _ in 0..30 {
            host.app.input(Input::Wheel(100.0));
            host.wait(20);
            host.app.collect_frame();
            layout::assert_texts_fit(&host.app, "the awards");
        }
    });
}

#[test]
fn a_solo_game_and_its_score_fit_from_start_to_end() {
    for screen in [FirstScreen::Endless, FirstScreen::Daily] {
        each_display(Headless::new(launch(None)).unwrap(), |host| {
            host.app.world.date = host.app.world.today().succ_opt();
            host.app.stack = Stack::of(screen.open(&launch(None), &mut host.app.world));
            host.tap("start").unwrap();
            while host.app.stack.top().name() == "duel" {
                host.app.collect_frame();
                layout::assert_texts_fit(&host.app, "a solo game");
                host.wait(170);
            }
            host.wait(100);
            assert_fits(&mut host.app);
            host.tap("watch").unwrap();
            assert_fits(&mut host.app);
        });
    }
}

#[test]
fn a_year_of_days_adds_nothing_to_an_autosave_and_a_few_kilobytes_to_a_start() {
    let costs = [0, 365].map(|days| {
        let storage = Arc::new(Memory::default());
        let date = "2028-01-01".parse().ok();
        let start = || Launch {
            storage: storage.clone(),
            date,
            screen: Some(FirstScreen::Daily),
            ..launch(None)
        };
        Headless::new(start())
            .unwrap()
            .app
            .world
            .saves
            .change(|it: &mut Records| *it = veteran(days));
        let at_start: usize = storage.files().values().map(Vec::len).sum();
        let mut host = Headless::new(start()).unwrap();
        host.tap("start").unwrap();
        host.wait(100);
        let before = storage.files().clone();
        let autosave = allocation_counter::measure(|| host.wait(300)).bytes_total;
        let changed = storage
            .files()
            .clone()
            .into_iter()
            .filter(|(name, bytes)| before.get(name) != Some(bytes));
        assert!(changed.map(|it| it.0).all(|name| name.starts_with("daily-")));
        (at_start, autosave)
    });
    let [(first_start, first_save), (start, save)] = costs;
    assert!(
        start - first_start < 24_000 && save.abs_diff(first_save) < first_save / 100,
        "{costs:?}"
    );
}

#[test]
fn endless_allocates_only_to_save_through_its_levels_and_resets() {
    let mut host =
        Headless::new(Launch { screen: Some(FirstScreen::Endless), ..launch(None) }).unwrap();
    host.app.world.saves.change(|it: &mut bubbles::progress::Progress| {
        it.powers_met.extend(rules::field::Power::ALL)
    });
    host.tap("start").unwrap();
    budgets::frame(&mut host, 90);
    budgets::frame(&mut host, 1);
    while host.app.duel().is_some_and(|duel| duel.state().reprieves_left(duel.balance()) > Some(0))
    {
        let count = allocation_counter::measure(|| budgets::frame(&mut host, 1)).count_total;
        let tick = host.app.duel().unwrap().state().tick.0;
        let has_filled = host
            .app
            .duel()
            .unwrap()
            .events()
            .iter()
            .any(|it| it.kind == rules::duel::EventKind::Freeze);
        assert!(count == 0 || has_filled || tick.is_multiple_of(300) && tick > 0, "tick {tick}");
    }
}

/// So that none asks the impossible.
#[test]
fn bots_earn_every_award_of_a_duel_or_a_solo_game() {
    use bubbles::duel::{Attempt, DuelKind};
    use bubbles::modes::{Play, observe_play};
    use bubbles::progress::DuelInfo;
    let mut host = Headless::new(launch(None)).unwrap();
    let world = &mut host.app.world;
    let (solo, twists) = (world.get::<SoloBook>().clone(), world.get::<TwistBook>().clone());
    let daily = |is_first| {
        let kind = DuelKind::Daily(Attempt { date: world.today(), is_first });
        (kind, solo.daily(rules::play::Day(1), Some(Level::Expert)))
    };
    let mut games = vec![daily(true), daily(false)];
    games.extend((0..3).map(|seed| (DuelKind::Endless, solo.endless(seed, Some(Level::Expert)))));
    for (seed, rank) in (0..600).zip(Rank::all().cycle()) {
        let setup = rules::duel::Setup {
            arena: Some(rank.arena()),
            twists: twists.of_rung(rank.index()),
            ..rules::duel::Setup::normal(seed)
        };
        let bots = [if seed % 2 == 0 { Level::Expert } else { Level::MEDIUM }, Level::Ladder(rank)]
            .map(Some);
        games.push((
            DuelKind::Normal(DuelInfo::ladder(rank)),
            Duel::new(&rules::play::Scenario::new(setup, bots), world.get()),
        ));
    }
    for (kind, mut duel) in games {
        while !duel.is_over() {
            duel.step([None; 2]);
            observe_play(&Play { duel: &duel, kind, to_beat: Some(1) }, world);
        }
    }
    let of_runs = BTreeSet::from(["abyss", "kindred", "rock-bottom", "small-print", "unspared"]);
    let earned = &world.saves.get::<Records>().awards;
    let missing = bubbles::modes::AWARDS.iter().map(|it| it.id).filter(|id| !earned.contains(*id));
    assert_eq!(BTreeSet::from_iter(missing), of_runs);
}
