//! Streaks, and the score that they multiply. Neither exists in a balance with no `[score]`.

use super::event::Log;
use super::parts::Streak;
use super::{Balance, EventKind, Shot, Side};
use crate::field::{Burst, Charge, Power};

impl Balance {
    /// Whether it earns the extra gem.
    pub fn is_big_clear(&self, popped: u32, dropped: u32) -> bool {
        popped >= self.gems.extra_from_popped.into()
            || dropped >= self.gems.extra_from_dropped.into()
    }

    pub fn is_big_pop(&self, burst: &Burst) -> bool {
        self.is_big_clear(burst.popped.len(), 0)
    }

    pub fn is_big_drop(&self, burst: &Burst) -> bool {
        self.is_big_clear(0, burst.dropped.len())
    }
}

pub(super) fn hit(side: &mut Side, shot: Shot, burst: &Burst, balance: &Balance, log: &mut Log) {
    let Some(config) = balance.score else { return };
    let streak = side.streak.length.saturating_add(1);
    side.streak = Streak { length: streak, misses: 0 };
    let plain = burst.broken().len() * u32::from(config.popped)
        + burst.dropped.len() * u32::from(config.dropped)
        + u32::from(shot.is_banked) * u32::from(config.bank);
    let percent = 100 + config.streak_percent * (streak.min(config.longest_streak) - 1);
    let points = u64::from(plain * u32::from(percent) / 100)
        * u64::from(balance.multiplier_percent(side.gems));
    let points = u32::try_from(points / 100).unwrap_or(u32::MAX);
    side.score = side.score.saturating_add(points);
    log.push(EventKind::Scored {
        points,
        cleared: burst.removed().len() as u16,
        streak,
        bank: shot.is_banked,
        big_pop: balance.is_big_pop(burst),
        big_drop: balance.is_big_drop(burst),
    });
}

pub(super) fn miss(side: &mut Side, shot: Shot, log: &mut Log) {
    // Nobody can aim all three of a triple.
    if side.streak.length == 0 || shot.charge.and_then(Power::charge) == Some(Charge::ThreeShots) {
        return;
    }
    if side.streak.misses < side.modifiers.spare_misses {
        side.streak.misses += 1;
    } else {
        end_streak(side, log);
    }
}

pub(super) fn end_streak(side: &mut Side, log: &mut Log) {
    let Streak { length, .. } = std::mem::take(&mut side.streak);
    if length > 1 {
        log.push(EventKind::StreakEnded { length });
    }
}
