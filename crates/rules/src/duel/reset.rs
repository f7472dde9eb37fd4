//! The second chance that a full field buys. For a field found full on tick T:
//!
//! | Tick    | What happens                                           |
//! |---------|--------------------------------------------------------|
//! | T       | [`begin`]: the match freezes                           |
//! | T + 30  | [`thaw`]: gems turn neutral and the top rows go        |
//! | T + 60  | [`recover`]: play returns, with immunity and a penalty |
//! | T + 240 | Immunity ends                                          |
//! | T + 360 | The penalty ends                                       |

use super::event::Log;
use super::{Balance, EventKind, Removal, Reset, Side, landing, score};

impl Side {
    /// The gems that a reset would cost now.
    pub fn gems_at_stake(&self, balance: &Balance) -> u16 {
        let config = &balance.reset;
        let share = self.gems.saturating_mul(config.loss_percent) / 100;
        share.clamp(config.least_loss, config.most_loss).min(self.gems).min(self.lost.room())
    }
}

pub(super) fn begin(side: &mut Side, balance: &Balance, log: &mut Log) {
    side.reset = Reset::Frozen { left: balance.reset.freeze };
    side.resets += 1;
    side.shots.clear();
    side.rows.waited = None;
    log.push(EventKind::Freeze);
    score::end_streak(side, log);
}

/// A frozen tick. A timeline in a later phase is paused by it.
pub(super) fn thaw(side: &mut Side, balance: &Balance, log: &mut Log) {
    let Reset::Frozen { left } = &mut side.reset else { return };
    if !left.count_down() {
        return;
    }
    let count = side.gems_at_stake(balance);
    side.gems -= count;
    log.push(EventKind::GemsLost { count });
    side.lost.fill(count);
    log.push(EventKind::NeutralsSpawned { count });

    let rows = balance.reset.rows_cleared;
    log.push(EventKind::RowsCleared { count: rows });
    let cleared =
        landing::remove(side, side.field.occupied().top_rows(rows), Removal::Cleared, log);
    side.unplaced += cleared.gems;
    (0..rows).for_each(|_| side.field.lift_row());
    side.reset = Reset::Clearing { left: balance.reset.clearing };
}

/// The start of a tick that is not frozen.
pub(super) fn recover(side: &mut Side, balance: &Balance, log: &mut Log) {
    match &mut side.reset {
        Reset::Idle | Reset::Frozen { .. } => {}
        Reset::Clearing { left } => {
            if left.count_down() {
                let (immunity, penalty) = (balance.reset.immunity, balance.reset.penalty);
                side.reset = Reset::Recovering { immunity, penalty };
                log.push(EventKind::ImmunityStarted);
                log.push(EventKind::PenaltyStarted);
            }
        }
        Reset::Recovering { immunity, penalty } => {
            if immunity.count_down() {
                log.push(EventKind::ImmunityEnded);
            }
            if penalty.count_down() {
                log.push(EventKind::PenaltyEnded);
            }
            if immunity.is_zero() && penalty.is_zero() {
                side.reset = Reset::Idle;
            }
        }
    }
}
