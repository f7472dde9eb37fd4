use common::Assets;

use super::bot::Bot;
use super::*;
use crate::duel::{self, Balance, Events, Seat, Setup, parse_balance};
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
    for (level, seconds) in [(Level::EASY, 2.8), (Level::MEDIUM, 1.9), (Level::HARD, 1.25)] {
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
