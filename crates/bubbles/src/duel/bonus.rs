//! The bonuses that are named on screen, and the events that earn them.

use std::mem::discriminant;

use arrayvec::ArrayVec;
use glam::Vec2;
use rules::duel::{EventKind, Removal, Side};
use rules::field::{Gem, Kind, Power};

/// What a shot is told that it has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bonus {
    Streak(u16),
    StreakOver,
    Bank,
    BigPop,
    BigDrop,
    Golden,
    ExtraGem,
    Boon,
    Cancelled(u16),
    Weakened,
    Foiled,
    Sent(u16),
    /// These are no bonuses, but are told in the same way.
    Landed(u16),
    Struck(Power),
    Missed,
    Blocked,
}

/// In seconds. A name stays at least this long before later ones push it out, as they must, or a
/// quick player's would pile up.
const READING_TIME: f32 = 0.7;

/// What the latest shots and blows have earned.
#[derive(Clone, Debug)]
pub(super) struct Callouts {
    /// Each with when it was earned, in seconds on the screen's clock.
    pub bonuses: ArrayVec<(Bonus, f32), 16>,
    /// The latest of those times.
    pub start: f32,
    /// Where the latest shot landed, in bubble widths.
    pub at: Vec2,
    /// When they were earned.
    pub first_empty_row: u8,
}

impl Callouts {
    pub const NONE: Self = Self {
        bonuses: ArrayVec::new_const(),
        start: f32::MIN,
        at: Vec2::ZERO,
        first_empty_row: 0,
    };

    /// `side` is as the event's tick has left it.
    pub fn observe(&mut self, event: EventKind, side: &Side, at: Vec2, now: f32) {
        for bonus in Bonus::earned_by(event, side).into_iter().flatten() {
            self.bonuses.retain(|(earlier, earned)| {
                now < *earned + READING_TIME && discriminant(earlier) != discriminant(&bonus)
            });
            _ = self.bonuses.try_push((bonus, now));
            (self.start, self.at, self.first_empty_row) = (now, at, side.field.depth());
        }
    }
}

impl Bonus {
    pub fn all() -> impl Iterator<Item = Self> {
        use Bonus::*;
        let counted = [Streak, Cancelled, Sent, Landed].map(|bonus| bonus(1));
        let plain = [
            StreakOver, Bank, BigPop, BigDrop, Golden, ExtraGem, Boon, Weakened, Foiled, Missed,
            Blocked,
        ];
        counted.into_iter().chain(plain).chain(Power::ALL.map(Struck))
    }

    fn earned_by(event: EventKind, side: &Side) -> [Option<Self>; 4] {
        let only = match event {
            EventKind::Scored { streak, bank, big_pop, big_drop, .. } => {
                return [
                    (streak > 1).then_some(Self::Streak(streak)),
                    bank.then_some(Self::Bank),
                    big_pop.then_some(Self::BigPop),
                    big_drop.then_some(Self::BigDrop),
                ];
            }
            EventKind::StreakEnded { length: 3.. } if !side.reset.suspends_play() => {
                Self::StreakOver
            }
            EventKind::Removed { bubble, how: Removal::Popped | Removal::Dropped, .. }
                if bubble.kind == Kind::Gem(Gem::Golden) && !side.reset.is_penalised() =>
            {
                Self::Golden
            }
            EventKind::GemsCollected { extra: 1.., .. } => Self::ExtraGem,
            EventKind::BoonEarned => Self::Boon,
            EventKind::GemsBlocked { .. } => Self::Blocked,
            EventKind::PressureCancelled { count } => Self::Cancelled(count),
            EventKind::AttackChipped { .. } => Self::Weakened,
            EventKind::PressureSent { count } => Self::Sent(count),
            EventKind::PressureArrived { count, .. } => Self::Landed(count),
            EventKind::AttackFoiled { .. } => Self::Foiled,
            EventKind::AttackStruck { count: 0, .. } => Self::Missed,
            EventKind::AttackStruck { power, .. } => Self::Struck(power),
            _ => return [None; 4],
        };
        [Some(only), None, None, None]
    }
}
