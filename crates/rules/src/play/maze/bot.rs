//! A model of a practised player. It plans a second ahead, sees late, and presses out of time.
//!
//! Its plans go through the real rules, so it foresees foes better than a person could.

use std::collections::{BTreeSet, VecDeque};

use common::{Rng, Ticks};
use serde::Serialize;

use super::Assists;
use super::distance_field::DistanceField;
use super::solver::{HOLD, WORTH_OF_HEALTH, held, options, place, remaining};
use crate::maze::{Context, Events, Input, Outcome, PX, Point, State, TILE, step};

/// A quarter of a second passes before it sees what its presses have really done.
const REACTION: u32 = 15;
/// In ticks either way: how far out an ordinary press may be, and a slip.
const SCATTER: u32 = 2;
const SLIP: u32 = 8;
const SLIP_PERCENT: u8 = 4;
/// In choices: how far it looks ahead, and how many it makes before it thinks again.
const HORIZON: usize = 10;
const COMMITMENT: usize = 2;
const WIDTH: usize = 24;
/// After this long with no progress, as before a lift or a spring, it looks further for a while.
const PAUSE: Ticks = Ticks(45);
const FAR_HORIZON: usize = 32;
const STUDY: Ticks = Ticks(3 * Ticks::PER_SECOND);
/// After this long it takes its place for a dead end, and shuns all within that many pixels.
const DEAD_END: Ticks = Ticks(5 * Ticks::PER_SECOND);
const SHUNNED: i32 = 110;
/// How often it imagines each plan going a little wrong.
const REHEARSALS: i32 = 4;
/// In pixels of the way.
const WORTH_OF_A_LIFE: i32 = 600;
const WORTH_OF_A_WAVE: i32 = 5000;
/// It gives up after this long with no progress.
const PATIENCE: Ticks = Ticks(30 * Ticks::PER_SECOND);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Finished,
    Pit,
    Wounds,
    Stuck,
}

#[derive(Clone, Copy, Debug)]
pub struct BotRun {
    pub fate: Fate,
    pub clock: Ticks,
    /// Of the map's tiles, where it ended.
    pub column: i32,
}

/// Turns choices into the inputs of each tick, with each change of buttons early or late.
#[derive(Clone)]
struct Hand {
    rng: Rng,
    percent_of_speed: u32,
    /// How far behind the plan its latest change was, in ticks.
    lag: i32,
}

impl Hand {
    fn scaled(&self, ticks: u32) -> u32 {
        ticks * self.percent_of_speed / 100
    }

    /// The ticks of `choice`, up to when `next` takes over.
    fn play(&mut self, choice: Input, next: Input) -> impl Iterator<Item = Input> + use<> {
        let most = if self.rng.percent(SLIP_PERCENT) { SLIP } else { SCATTER };
        // In hundredths, so that a slower game narrows even a small error.
        let error = self.rng.spread((most * self.percent_of_speed) as u16);
        let lag = if choice == next { 0 } else { (error + 50).div_euclid(100) };
        let length = (HOLD as i32 + lag - self.lag).max(1);
        self.lag += length - HOLD as i32;
        held(choice).chain(std::iter::repeat(choice.without(Input::ATTACK))).take(length as usize)
    }
}

struct Planner<'a> {
    context: Context<'a>,
    distances: DistanceField<'a>,
    dead_ends: Vec<Point>,
}

type Plan = [Input; FAR_HORIZON];

impl Planner<'_> {
    fn advance(&self, state: &mut State, inputs: impl Iterator<Item = Input>) {
        inputs.for_each(|input| step(state, self.context, input, &mut Events::new()));
    }

    fn way_left(&self, state: &State) -> i32 {
        let (waves, way) = remaining(state, self.context.level, &self.distances);
        (WORTH_OF_A_WAVE * waves).saturating_add(way)
    }

    fn cost(&self, state: &State) -> i32 {
        let feet = state.hero.feet;
        // Height counts for more, since the way out is mostly over the dead end.
        let nearness =
            |it: &Point| SHUNNED - ((it.x - feet.x).abs() + 3 * (it.y - feet.y).abs()) / PX;
        let dislike: i32 = self.dead_ends.iter().map(|it| 3 * nearness(it).max(0)).sum();
        match state.outcome {
            Some(Outcome::Finished) => i32::MIN / 2,
            _ => self.way_left(state) + dislike - WORTH_OF_HEALTH * i32::from(state.hero.health),
        }
    }

    /// For each first choice that has one, the best plan that ends on its feet.
    fn plans(&self, from: &State, horizon: usize) -> Vec<(i32, Plan)> {
        let mut beam = vec![(0, [Input::NONE; FAR_HORIZON], Box::new(from.clone()))];
        for depth in 0..horizon {
            let mut children = Vec::new();
            for (_, plan, state) in &beam {
                for choice in options(state) {
                    let (mut plan, mut state) = (*plan, state.clone());
                    plan[depth] = choice;
                    self.advance(&mut state, held(choice));
                    if state.outcome != Some(Outcome::Died) {
                        children.push((self.cost(&state), plan, state));
                    }
                }
            }
            children.sort_by_key(|&(cost, ..)| cost);
            // The best of each first choice stays in, so that there is something to choose among.
            let (mut places, mut firsts, mut counts) = (BTreeSet::new(), Vec::new(), [0; 2]);
            children.retain(|(_, plan, state)| {
                let is_safe = state.hero.is_grounded() || state.outcome.is_some();
                let is_first = !firsts.contains(&(plan[0], is_safe));
                let count = &mut counts[usize::from(is_safe)];
                let is_kept = is_first || (*count < WIDTH / 2 && places.insert(place(state.hero)));
                firsts.extend(is_first.then_some((plan[0], is_safe)));
                *count += usize::from(is_kept && !is_first);
                is_kept
            });
            if children.is_empty() {
                break;
            }
            beam = children;
        }
        beam.sort_by_key(|(_, _, state)| !state.hero.is_grounded() && state.outcome.is_none());
        let is_landing = beam[0].2.hero.is_grounded();
        beam.retain(|(_, _, state)| {
            state.hero.is_grounded() || !is_landing || state.outcome.is_some()
        });
        beam.into_iter().map(|(cost, plan, _)| (cost, plan)).collect()
    }

    /// What a plan costs on average when the hand wavers.
    fn risk(&self, from: &State, plan: &Plan, hand: &Hand) -> i32 {
        let mut hand = Hand { lag: 0, ..hand.clone() };
        let mut rehearse = |_| {
            let mut state = from.clone();
            for pair in plan[..HORIZON].windows(2) {
                self.advance(&mut state, hand.play(pair[0], pair[1]));
            }
            let wounds = i32::from(from.hero.health) - i32::from(state.hero.health);
            let is_falling = state.hero.feet.y > self.context.level.bounds().bottom;
            match state.outcome == Some(Outcome::Died) || is_falling {
                true => WORTH_OF_A_LIFE,
                false => WORTH_OF_HEALTH * wounds.max(0),
            }
        };
        (0..REHEARSALS).map(&mut rehearse).sum::<i32>() / REHEARSALS
    }
}

impl BotRun {
    /// `context` must have any extra health in it already.
    pub fn play(context: Context, assists: Assists, seed: u64) -> Self {
        let mut planner = Planner {
            context,
            distances: DistanceField::new(context.level),
            dead_ends: Vec::new(),
        };
        let hand = |purpose, index| Hand {
            rng: Rng::new(seed, purpose, index),
            percent_of_speed: assists.percent_of_speed(),
            lag: 0,
        };
        let (mut state, mut real) = (State::new(context), hand("hand", 0));
        let reaction = (real.scaled(REACTION) as usize).div_ceil(HOLD);
        // What it has yet to see the result of: each choice, with the state that it was made in.
        let mut unseen = VecDeque::<(State, Input)>::new();
        let (mut nearest, mut since, mut choice) = (i32::MAX, Ticks::ZERO, Input::NONE);
        let mut studies_until = Ticks::ZERO;
        while state.outcome.is_none() && state.clock - since < PATIENCE {
            let mut believed = unseen.front().map_or(&state, |(seen, _)| seen).clone();
            let meant = unseen.iter().map(|&(_, choice)| choice).chain([choice]);
            planner.advance(&mut believed, meant.flat_map(held));
            let imagined = hand("rehearsal", state.clock.0);
            let waited = state.clock - since;
            if waited > PAUSE {
                studies_until = state.clock + STUDY;
            }
            if waited.0 / DEAD_END.0 > planner.dead_ends.len() as u32 && state.hero.is_grounded() {
                planner.dead_ends.push(state.hero.feet);
            }
            // The longer it has waited, the more it dares.
            let daring = 1 + (waited.0 / Ticks::PER_SECOND) as i32;
            let judge = |(cost, plan): &(i32, Plan)| {
                cost + planner.risk(&believed, plan, &imagined) / daring
            };
            let horizon = if state.clock < studies_until { FAR_HORIZON } else { HORIZON };
            let plan = planner
                .plans(&believed, horizon)
                .into_iter()
                .min_by_key(judge)
                .unwrap_or_default()
                .1;
            for &next in &plan[..COMMITMENT] {
                unseen.push_back((state.clone(), choice));
                planner.advance(&mut state, real.play(choice, next));
                choice = next;
            }
            unseen.drain(..unseen.len().saturating_sub(reaction - 1));
            if planner.way_left(&state) < nearest {
                (nearest, since) = (planner.way_left(&state), state.clock);
                planner.dead_ends.clear();
            }
        }
        let fate = match state.outcome {
            Some(Outcome::Finished) => Fate::Finished,
            Some(Outcome::Died) if state.hero.feet.y > context.level.bounds().bottom => Fate::Pit,
            Some(Outcome::Died) => Fate::Wounds,
            None => Fate::Stuck,
        };
        Self { fate, clock: state.clock, column: state.hero.feet.x / TILE }
    }
}
