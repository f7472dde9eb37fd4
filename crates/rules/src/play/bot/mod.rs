//! Computer players. They see what a player sees and give the inputs that a player gives.

mod foresight;
mod judge;
mod search;

use common::{Invalid, Rng, Ticks};
use serde::{Deserialize, Serialize};

use self::foresight::once_landed;
pub(super) use self::foresight::{could_collect, could_halve};
use self::judge::Goal;
use self::search::{Choice, Search};
use super::Level;
use crate::duel::{Balance, Habit, Input, Seat, Side, Skill, State};
use crate::field::Aim;

/// A bot takes care from this long before sudden death, with this many rows left or fewer.
const CARE_AHEAD: Ticks = Ticks(35 * Ticks::PER_SECOND);
const CARE_ROWS: u8 = 4;
/// A slow bot then hurries, but to no less than this between shots.
const CARE_THINK: Ticks = Ticks(110);

/// The launcher is seen to swing for this long before each shot.
fn turning(skill: Skill) -> Ticks {
    Ticks(if skill.habits.has(Habit::Glances) { 4 } else { 14 })
}

/// Its generator is its own, so a bot never changes the rules' random numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    level: Level,
    #[serde(rename = "chance")]
    rng: Rng,
    thought: Thought,
    /// Shots since its last long rest, if it fires in bursts.
    #[serde(default)]
    burst: u8,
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
        Self { level, rng: Rng::new(seed, "bot", 0), thought: Thought::Starting, burst: 0 }
    }

    pub fn validate(&self, balance: &Balance) -> Result<(), Invalid> {
        match &self.thought {
            Thought::Searching(search) => search.validate(balance),
            Thought::Starting | Thought::Resting { .. } | Thought::Turning { .. } => Ok(()),
        }
    }

    /// The input for the next tick.
    pub fn act(&mut self, state: &State, seat: Seat, balance: &Balance) -> Input {
        let (side, skill) = (&state.sides[seat], self.skill(state, seat, balance));
        let mut input = Input::aiming(side.launcher.aim);
        if side.reset.suspends_play() {
            self.thought = Thought::Resting { left: Ticks::ZERO };
        }
        if side.reset.suspends_play() || state.is_frozen() || self.level == Level::Idle {
            return input;
        }
        match &mut self.thought {
            Thought::Starting => self.rest(skill),
            Thought::Resting { left } => {
                left.count_down();
                // A shot in flight is about to change the field, and only the quick can foresee how.
                if left.is_zero() && (side.shots.is_empty() || skill.habits.has(Habit::Glances)) {
                    self.thought = self.begin_shot(side, state.clock, balance);
                }
            }
            Thought::Searching(search) => {
                let foreseen = (!side.shots.is_empty()).then(|| once_landed(side, balance));
                let side = foreseen.as_ref().unwrap_or(side);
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

    /// Even the clumsiest takes care when a full field is about to lose the match.
    fn skill(&self, state: &State, seat: Seat, balance: &Balance) -> Skill {
        let usual = self.level.skill(balance);
        let is_late = state.clock + CARE_AHEAD >= balance.clock.sudden_death;
        let is_at_risk = is_late && state.sides[seat].rows_left(balance) <= CARE_ROWS;
        let careful = balance
            .bots
            .careful_aim_error
            .filter(|_| is_at_risk && !self.level.stands_for_a_person());
        careful.map_or(usual, |most| Skill {
            think: Ticks(usual.think.0 * 2 / 3).max(usual.think.min(CARE_THINK)),
            aim_error: most.min(usual.aim_error),
            notice_percent: 100,
            greed_percent: usual.greed_percent / 4,
            habits: usual.habits.with(Habit::Tidies),
        })
    }

    fn begin_shot(&mut self, side: &Side, clock: Ticks, balance: &Balance) -> Thought {
        if self.level != Level::Spam {
            return Thought::Searching(Search::new(self.goal(side, clock, balance), side, balance));
        }
        let turn = self.rng.spread((Aim::UP.0 - balance.ballistics().flattest.0) as u16);
        Thought::Turning {
            target: Aim(Aim::UP.0 + turn as i16),
            left: turning(self.level.skill(balance)),
        }
    }

    /// Idles for the part of the thinking time that searching and turning leave over.
    fn rest(&mut self, skill: Skill) {
        let mut think =
            skill.think.0.saturating_add_signed(self.rng.spread(skill.think.0 as u16 / 4));
        if skill.habits.has(Habit::Bursts) {
            // Two short waits and a long one, with the same mean.
            self.burst = (self.burst % 3 + 1) % 3;
            think = think * if self.burst == 0 { 9 } else { 3 } / 5;
        }
        let left = Ticks(think) - Search::usual_length(skill) - turning(skill);
        self.thought = Thought::Resting { left };
    }

    fn turn_to(&mut self, choice: Choice, skill: Skill) {
        // Three even draws of plus or minus e add up to a bell whose standard deviation is e.
        let limit = u16::from(skill.aim_error.0);
        let error: i32 = (0..3).map(|_| self.rng.spread(limit)).sum();
        self.thought =
            Thought::Turning { target: Aim(choice.aim.0 + error as i16), left: turning(skill) };
    }

    fn goal(&self, side: &Side, clock: Ticks, balance: &Balance) -> Goal {
        let is_cheap = side.gems_at_stake(balance) <= balance.reset.least_loss
            && side.rows_left(balance) <= balance.bots.abuser_rows_left
            && clock + balance.clock.countdown < balance.clock.sudden_death;
        if self.level == Level::Abuser && is_cheap { Goal::Fill } else { Goal::Win }
    }
}
