//! A sweep of the launcher's range for the best shot, a few angles a tick.

use common::{Invalid, Rng, Ticks, within};
use serde::{Deserialize, Serialize};

use super::judge::{self, Goal};
use crate::duel::{Balance, Side, Skill};
use crate::field::{Aim, Cell};

/// A degree and a half.
const STRIDE: i16 = Aim::PER_DEGREE * 3 / 2;
const AIMS_PER_TICK: u32 = 5;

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
    pub const USUAL_LENGTH: Ticks =
        Ticks(((150 * Aim::PER_DEGREE / STRIDE) as u32 + 1).div_ceil(AIMS_PER_TICK));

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
        let ballistics = balance.ballistics();
        for _ in 0..AIMS_PER_TICK {
            let aim = self.next;
            if aim > ballistics.flattest.mirrored() {
                self.close_window(side, skill, rng, balance);
                return self.best.or(Some(Choice { aim: Aim::UP, swap: false, score: 0 }));
            }
            let cell = side.field.landing_cell(ballistics.trace(&side.field, aim, |_| ()));
            match &mut self.window {
                Some(window) if Some(window.cell) == cell => window.to = aim,
                _ => {
                    self.close_window(side, skill, rng, balance);
                    self.window = cell.map(|cell| Window { cell, from: aim, to: aim });
                }
            }
            self.next.0 += STRIDE;
        }
        None
    }

    fn close_window(&mut self, side: &Side, skill: Skill, rng: &mut Rng, balance: &Balance) {
        let Some(Window { cell, from, to }) = self.window.take() else { return };
        if !rng.percent(skill.notice_percent) {
            return;
        }
        // A rough chance of hitting the window: its width against the spread of this bot's aim.
        let width = i32::from(to.0 - from.0 + STRIDE);
        let spread = (2 * i32::from(skill.aim_error) * i32::from(Aim::PER_DEGREE)).max(width);
        for (swap, colour) in [(false, side.launcher.loaded), (true, side.launcher.next)] {
            let worth = judge::worth(self.goal, skill, side, cell, colour, balance);
            let score = if worth > 0 { worth * width / spread } else { worth };
            if self.best.is_none_or(|best| score > best.score) {
                self.best = Some(Choice { aim: Aim((from.0 + to.0) / 2), swap, score });
            }
        }
    }
}
