//! A sweep of the launcher's range for the best shot, a few angles a tick.

use common::{Invalid, Rng, Ticks, within};
use serde::{Deserialize, Serialize};

use super::judge::{Goal, Judge, Landing};
use crate::duel::{Balance, Habit, Side, Skill};
use crate::field::{Aim, Cell};

/// A degree and a half.
pub(super) const STRIDE: i16 = Aim::PER_DEGREE * 3 / 2;

fn aims_per_tick(skill: Skill) -> u32 {
    if skill.habits.has(Habit::Glances) { 34 } else { 5 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Choice {
    pub aim: Aim,
    pub swap: bool,
    score: i32,
}

/// Neighbouring aims that all land in one cell. The wider it is, the safer its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Window {
    cell: Cell,
    from: Aim,
    to: Aim,
    #[serde(default)]
    is_banked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Search {
    goal: Goal,
    /// The rows that the side had taken at the start. One more makes the findings stale.
    rows_taken: u32,
    next: Aim,
    window: Option<Window>,
    best: Option<Choice>,
}

impl Search {
    /// For a range of 150 degrees.
    pub fn usual_length(skill: Skill) -> Ticks {
        Ticks(((150 * Aim::PER_DEGREE / STRIDE) as u32 + 1).div_ceil(aims_per_tick(skill)))
    }

    pub fn new(goal: Goal, side: &Side, balance: &Balance) -> Self {
        let next = balance.ballistics().flattest;
        Self { goal, rows_taken: side.rows.taken, next, window: None, best: None }
    }

    pub fn validate(&self, balance: &Balance) -> Result<(), Invalid> {
        if let Some(Window { cell, .. }) = self.window {
            within("row", cell.row, 0..=balance.field.rows - 1)?;
            within("column", cell.column, 0..=balance.field.columns - 1)?;
        }
        let window = self.window.into_iter().flat_map(|window| [window.from, window.to]);
        let mut aims = window.chain([self.next]).chain(self.best.map(|best| best.aim));
        aims.try_for_each(|aim| within("aim", aim.0, 0..=Aim::degrees(180).0))
    }

    /// One tick's work. Gives the choice once the sweep is done.
    pub fn advance(
        &mut self,
        side: &Side,
        skill: Skill,
        rng: &mut Rng,
        balance: &Balance,
    ) -> Option<Choice> {
        if side.rows.taken != self.rows_taken {
            *self = Self::new(self.goal, side, balance);
        }
        let (ballistics, vacancies) = (balance.ballistics(), side.field.vacancies());
        let judge = Judge::new(self.goal, skill, side, balance);
        for _ in 0..aims_per_tick(skill) {
            let aim = self.next;
            if aim > ballistics.flattest.mirrored() {
                self.close_window(&judge, rng);
                return self.best.or(Some(Choice { aim: Aim::UP, swap: false, score: 0 }));
            }
            let mut is_banked = false;
            let stop = ballistics.trace(&side.field, aim, |_| is_banked = true);
            let cell = side.field.nearest(stop, vacancies);
            match &mut self.window {
                Some(window) if Some(window.cell) == cell => window.to = aim,
                _ => {
                    self.close_window(&judge, rng);
                    self.window = cell.map(|cell| Window { cell, from: aim, to: aim, is_banked });
                }
            }
            self.next.0 += STRIDE;
        }
        None
    }

    fn close_window(&mut self, judge: &Judge, rng: &mut Rng) {
        let Some(Window { cell, from, to, is_banked }) = self.window.take() else { return };
        let Judge { skill, side, .. } = judge;
        if !rng.percent(skill.notice_percent) && !judge.draws_the_eye(cell) {
            return;
        }
        // A rough chance of hitting the window: its width against the spread of this bot's aim.
        let width = i32::from(to.0 - from.0 + STRIDE);
        let spread = (2 * i32::from(skill.aim_error.0)).max(width);
        let choices = [(false, side.launcher.loaded), (true, side.launcher.next)];
        for (swap, colour) in choices.into_iter().take(2 - usize::from(side.modifiers.hides_next)) {
            let worth = judge.worth(Landing { cell, colour, is_banked });
            let score = if worth > 0 { worth * width / spread } else { worth };
            if self.best.is_none_or(|best| score > best.score) {
                self.best = Some(Choice { aim: Aim((from.0 + to.0) / 2), swap, score });
            }
        }
    }
}
