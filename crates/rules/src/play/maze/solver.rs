//! Looks for inputs that finish a level, by a beam search through the real rules.

use std::collections::BTreeSet;

use common::Ticks;

use super::InputLog;
use super::distance_field::DistanceField;
use crate::maze::{Context, Events, Hero, Input, Level, Outcome, PX, State, step};

/// It changes its mind ten times a second at most, as a thumb might.
pub(super) const HOLD: usize = 6;
/// How many states each attempt keeps. Most levels give way to the first.
const WIDTHS: [usize; 3] = [40, 160, 500];
/// An attempt that has come no nearer for this long is given up.
const PATIENCE: Ticks = Ticks(25 * Ticks::PER_SECOND);
/// In pixels of the way.
pub(super) const WORTH_OF_HEALTH: i32 = 5;
/// More than the walk to the next foe, or it would rather stay beside a dying one.
const WORTH_OF_A_KILL: i32 = 100;

struct Branch {
    state: State,
    /// Its last choice, in the list of all choices.
    choice: usize,
}

/// The inputs that finish it, or else those that came nearest.
pub fn solve(context: Context) -> InputLog {
    let distances = DistanceField::new(context.level);
    let mut nearest = InputLog::default();
    for width in WIDTHS {
        match search(context, &distances, width) {
            Ok(input_log) => return input_log,
            Err(input_log) => nearest = input_log,
        }
    }
    nearest
}

fn search(context: Context, distances: &DistanceField, width: usize) -> Result<InputLog, InputLog> {
    // Each choice with the one before it. The first stands for the start.
    let mut choices = vec![(0, Input::NONE)];
    let mut beam = vec![Box::new(Branch { state: State::new(context), choice: 0 })];
    let (mut best, mut best_choice, mut best_clock) = ((i32::MAX, 0), 0, Ticks::ZERO);
    while beam.first().is_some_and(|it| it.state.clock - best_clock < PATIENCE) {
        let mut children = Vec::new();
        for parent in &beam {
            for input in options(&parent.state) {
                let mut child =
                    Box::new(Branch { state: parent.state.clone(), choice: parent.choice });
                held(input)
                    .for_each(|input| step(&mut child.state, context, input, &mut Events::new()));
                match child.state.outcome {
                    Some(Outcome::Died) => {}
                    Some(Outcome::Finished) => {
                        choices.push((parent.choice, input));
                        return Ok(unwind(&choices, choices.len() - 1));
                    }
                    None => children.push((
                        remaining(&child.state, context.level, distances),
                        input,
                        child,
                    )),
                }
            }
        }
        children.sort_by_key(|((fights, way), _, child)| {
            (*fights, way - WORTH_OF_HEALTH * i32::from(child.state.hero.health))
        });

        // One state for each place, and half of them on their feet: those in the air may be doomed.
        let (mut places, mut counts) = (BTreeSet::new(), [0; 2]);
        beam.clear();
        for (left, input, mut child) in children {
            let hero = child.state.hero;
            let count = &mut counts[usize::from(hero.is_grounded())];
            if *count < width / 2 && places.insert(place(hero)) {
                *count += 1;
                choices.push((child.choice, input));
                child.choice = choices.len() - 1;
                if left < best && hero.is_grounded() {
                    (best, best_choice, best_clock) = (left, child.choice, child.state.clock);
                }
                beam.push(child);
            }
        }
    }
    Err(unwind(&choices, best_choice))
}

/// The same for two heroes who are as good as each other to go on from.
pub(super) fn place(hero: Hero) -> (i32, i32, i32, u8, u8) {
    let Hero { feet, velocity, action, facing, .. } = hero;
    (feet.x / (3 * PX), feet.y / (4 * PX), velocity.y.signum(), action as u8, facing as u8)
}

pub(super) fn options(state: &State) -> impl Iterator<Item = Input> {
    let moves = [Input::RIGHT, Input::LEFT, Input::NONE].into_iter();
    let special = (state.hero.charge == 100 && state.siege.is_some()).then_some(Input::SPECIAL);
    moves.flat_map(|way| [way, way.with(Input::JUMP), way.with(Input::ATTACK)]).chain(special)
}

/// An attack is let go in time for the next to be a new press.
pub(super) fn held(input: Input) -> impl Iterator<Item = Input> {
    (0..HOLD).map(move |tick| if tick < HOLD / 2 { input } else { input.without(Input::ATTACK) })
}

/// Less is nearer the end: first by the waves that have been met, and then by what is left of the way.
pub(super) fn remaining(state: &State, level: &Level, distances: &DistanceField) -> (i32, i32) {
    let (hero, cleared) = (state.hero.body().centre(), state.cleared.count_ones() as i32);
    let Some((_, wave)) = state.siege else { return (-20 * cleared, distances.distance(hero)) };
    // One who is outside the arena cannot be reached, and must not draw the hero to its wall.
    let foes = state.foes.iter().zip(&level.spawns).filter(|(_, spawn)| spawn.ambush.is_some());
    let foes = foes.map(|(foe, _)| foe).filter(|foe| foe.is_in_play());
    let nearest = foes.clone().map(|foe| foe.body().distance_to(hero) / PX).min().unwrap_or(0);
    (
        -20 * cleared - 1 - i32::from(wave),
        foes.map(|foe| WORTH_OF_A_KILL + 3 * i32::from(foe.health)).sum::<i32>() + nearest / 2,
    )
}

fn unwind(choices: &[(usize, Input)], last: usize) -> InputLog {
    let backwards = std::iter::successors(Some(last), |&index| Some(choices[index].0))
        .take_while(|&index| index > 0);
    InputLog(
        Vec::from_iter(backwards)
            .into_iter()
            .rev()
            .flat_map(|index| held(choices[index].1))
            .collect(),
    )
}
