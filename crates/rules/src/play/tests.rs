use common::{Assets, Rng, Ticks};

use super::bot::Bot;
use super::*;
use crate::duel::{self, Balance, Events, Seat, Setup, State, parse_balance};
use crate::tests::Checkout;

fn balance() -> Balance {
    parse_balance(&Checkout.asset("balance.toml").unwrap()).unwrap()
}

fn finish(scenario: &Scenario) -> Duel {
    let mut duel = Duel::new(scenario, &balance());
    while !duel.is_over() {
        duel.step([None; 2]);
    }
    duel
}

#[test]
fn swapping_bots_and_their_seeds_swaps_the_match() {
    for seed in 0..20 {
        let mut scenario =
            Scenario::new(Setup::normal(seed), [Some(Level::Abuser), Some(Level::MEDIUM)]);
        (scenario.setup.sides[0].seed, scenario.setup.sides[1].seed) =
            (Some(seed + 1), Some(seed + 2));
        let mut sides = finish(&scenario).state().sides.clone();
        sides.reverse();
        scenario.setup.sides.reverse();
        scenario.bots.reverse();
        assert_eq!(finish(&scenario).state().sides, sides);
    }
}

#[test]
fn a_bots_inputs_alone_replay_its_match() {
    let (balance, bots) = (balance(), [Some(Level::HARD), Some(Level::EASY)]);
    let mut duel = Duel::new(&Scenario::new(Setup::normal(5), bots), &balance);
    let (mut replayed, mut events) = (Setup::normal(5).start(&balance), Events::default());
    while !duel.is_over() {
        duel::step(&mut replayed, &balance, duel.step([None; 2]), &mut events);
    }
    assert_eq!(&replayed, duel.state());
}

#[test]
fn a_bot_that_is_saved_and_loaded_at_every_tick_plays_the_same() {
    let (balance, setup) = (balance(), Setup::normal(5));
    let mut duel = Duel::new(&Scenario::new(setup.clone(), [Some(Level::MEDIUM), None]), &balance);
    let mut bot = Bot::new(Level::MEDIUM, setup.side_seed(Seat::First));
    while !duel.is_over() {
        bot = serde_json::from_str(&serde_json::to_string(&bot).unwrap()).unwrap();
        assert_eq!(bot.act(duel.state(), Seat::First, &balance), duel.step([None; 2])[0]);
    }
}

#[test]
fn bots_keep_to_their_thinking_times_and_are_never_refused() {
    for (level, seconds) in [
        (Level::EASY, 2.8),
        (Level::MEDIUM, 1.9),
        (Level::HARD, 1.2),
        (Level::Expert, 0.8),
        (Level::Machine, 0.5),
    ] {
        let (mut shots, mut ticks) = (0.0, 0.0);
        for seed in 0..5 {
            let mut duel =
                Duel::new(&Scenario::new(Setup::normal(seed), [Some(level); 2]), &balance());
            while !duel.is_over() {
                shots += f64::from(duel.step([None; 2])[0].fire);
                assert!(duel.events().iter().all(|it| it.kind != duel::EventKind::ShotRefused));
            }
            ticks += f64::from(duel.state().clock.0);
        }
        let mean = ticks / 60.0 / shots;
        assert!((mean / seconds - 1.0).abs() < 0.15, "{level} shoots every {mean} s");
    }
}

fn recorded(seed: u64, bots: [Level; 2]) -> (Replay, Vec<State>) {
    let mut duel = Duel::new(&Scenario::new(Setup::normal(seed), bots.map(Some)), &balance());
    let (mut replay, mut states) =
        (Replay::starting(&duel, bots[1], 3), vec![duel.state().clone()]);
    while !duel.is_over() {
        let inputs = duel.step([None; 2]);
        assert!(replay.record(inputs, &duel));
        states.push(duel.state().clone());
    }
    (replay, states)
}

#[test]
fn a_seek_in_any_order_gives_the_state_that_was_played() {
    let (replay, states) = recorded(1, [Level::MEDIUM; 2]);
    let ((mut playback, mut duel), mut rng) = (Playback::new(replay), Rng::new(0, "seeks", 0));
    for _ in 0..200 {
        let tick = rng.below(states.len() as u32 + 500);
        playback.seek(&mut duel, Ticks(tick)).unwrap();
        assert_eq!(duel.state(), &states[(tick as usize).min(states.len() - 1)]);
    }
}

#[test]
fn a_swapped_replay_plays_the_same_match_from_the_other_seat() {
    let (replay, states) = recorded(2, [Level::HARD, Level::EASY]);
    let (mut playback, mut duel) = Playback::new(replay.swapped());
    playback.seek(&mut duel, Ticks(u32::MAX)).unwrap();
    assert_eq!(duel.state(), &states.last().unwrap().swapped());
}

#[test]
fn a_review_agrees_with_its_match() {
    for seed in 0..8 {
        let (replay, states) = recorded(seed, [Level::MEDIUM, Level::HARD]);
        let (review, end) = (Review::of(&replay), states.last().unwrap());
        for state in &states {
            let (_, charted) = review.gems.iter().rfind(|it| it.0 <= state.tick).unwrap();
            assert_eq!(*charted, state.sides.each_ref().map(|side| side.gems));
        }
        for seat in Seat::BOTH {
            let resets =
                review.marks.iter().filter(|it| it.kind == MarkKind::Reset && it.side == seat);
            assert_eq!(resets.count() as u32, end.sides[seat].resets);
        }
        let best = review.best_shot.unwrap();
        let [before, after] =
            [best.tick.0 - 1, best.tick.0].map(|it| &states[it as usize].sides[0]);
        assert!(after.score > before.score && best.cleared >= 5, "{best:?}");
    }
}

#[test]
fn the_advice_fits_how_the_match_was_played() {
    let of_twelve = |bots: [Level; 2], test: fn(&Advice) -> bool| {
        (0..12).filter(|&seed| test(&Review::of(&recorded(seed, bots).0).advice)).count()
    };
    assert_eq!(of_twelve([Level::Idle, Level::MEDIUM], |it| *it == Advice::NoShots), 12);
    assert!(of_twelve([Level::Spam, Level::HARD], |it| matches!(it, Advice::Aim(..=25))) > 6);
    assert!(of_twelve([Level::MEDIUM, Level::Machine], |it| matches!(it, Advice::Pressure(_))) > 6);
    assert!(of_twelve([Level::Machine, Level::EASY], |it| matches!(it, Advice::Streak(5..))) > 6);
    assert_eq!(of_twelve([Level::MEDIUM, Level::Spam], |it| matches!(it, Advice::Pace(_))), 0);
    let [blind, machine] = [Level::Blind, Level::Machine].map(|bot| {
        of_twelve([bot, Level::Idle], |it| matches!(it, Advice::Gems(_) | Advice::Swap(_)))
    });
    assert!(blind > machine, "{blind} and {machine}");
}
