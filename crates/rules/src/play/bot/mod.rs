//! Computer players. They see what a player sees and give the inputs that a player gives.

mod judge;
mod search;

use common::{Invalid, Rng, Ticks};
use serde::{Deserialize, Serialize};

use self::judge::Goal;
use self::search::{Choice, Search};
use super::Level;
use crate::duel::{Balance, Input, Seat, Side, Skill, State};
use crate::field::Aim;

/// The launcher is seen to swing for this long before each shot.
const TURNING: Ticks = Ticks(14);

/// Its generator is its own, so a bot never changes the rules' random numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    level: Level,
    #[serde(rename = "chance")]
    rng: Rng,
    thought: Thought,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Thought {
    Starting,
    Resting { left: Ticks },
    Searching(Search),
    Turning { target: Aim, left: Ticks },
}

impl Bot {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, rng: Rng::new(seed, "bot", 0), thought: Thought::Starting }
    }

    pub fn validate(&self, balance: &Balance) -> Result<(), Invalid> {
        match &self.thought {
            Thought::Searching(search) => search.validate(balance),
            Thought::Starting | Thought::Resting { .. } | Thought::Turning { .. } => Ok(()),
        }
    }

    /// The input for the next tick.
    pub fn act(&mut self, state: &State, seat: Seat, balance: &Balance) -> Input {
        let (side, skill) = (&state.sides[seat], self.level.skill(balance));
        let mut input = Input::aiming(side.launcher.aim);
        if side.reset.suspends_play() {
            self.thought = Thought::Resting { left: Ticks::ZERO };
        }
        if side.reset.suspends_play() || state.is_frozen() {
            return input;
        }
        match &mut self.thought {
            Thought::Starting => self.rest(skill),
            Thought::Resting { left } => {
                left.count_down();
                // A shot in flight is about to change the field, so there is nothing to judge yet.
                if left.is_zero() && side.shots.is_empty() {
                    let goal = self.goal(side, state.clock, balance);
                    self.thought = Thought::Searching(Search::new(goal, side, balance));
                }
            }
            Thought::Searching(search) => {
                if let Some(choice) = search.advance(side, skill, &mut self.rng, balance) {
                    input.swap = choice.swap;
                    self.turn_to(choice, skill);
                }
            }
            Thought::Turning { target, left } => {
                let still_to_turn = balance.ballistics().clamp(*target).0 - input.aim.0;
                input.aim.0 += still_to_turn / left.0.clamp(1, 3) as i16;
                left.count_down();
                input.fire = left.is_zero() && side.launcher.cooldown <= Ticks::ONE;
                if input.fire {
                    self.rest(skill);
                }
            }
        }
        input
    }

    /// Idles for the part of the thinking time that searching and turning leave over.
    fn rest(&mut self, skill: Skill) {
        let think = skill.think.0.saturating_add_signed(self.rng.spread(skill.think.0 as u16 / 4));
        self.thought = Thought::Resting { left: Ticks(think) - Search::USUAL_LENGTH - TURNING };
    }

    fn turn_to(&mut self, choice: Choice, skill: Skill) {
        // Three even draws of plus or minus e add up to a bell whose standard deviation is e.
        let limit = u16::from(skill.aim_error) * Aim::PER_DEGREE as u16;
        let error: i32 = (0..3).map(|_| self.rng.spread(limit)).sum();
        self.thought = Thought::Turning { target: Aim(choice.aim.0 + error as i16), left: TURNING };
    }

    fn goal(&self, side: &Side, clock: Ticks, balance: &Balance) -> Goal {
        let is_cheap = side.gems_at_stake(balance) <= balance.reset.least_loss
            && side.rows_left(balance) <= balance.bots.abuser_rows_left
            && clock + balance.clock.countdown < balance.clock.sudden_death;
        if self.level == Level::Abuser && is_cheap { Goal::Fill } else { Goal::Win }
    }
}
