//! The bonuses that are named on screen, and the events that earn them.

use rules::duel::{EventKind, Removal, Side};
use rules::field::{Gem, Kind};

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
    Cancelled(u16),
    Weakened,
    Sent(u16),
    /// No bonus, but told in the same way.
    Landed(u16),
}

impl Bonus {
    pub const ALL: [Self; 11] = {
        use Bonus::*;
        [
            Streak(2),
            StreakOver,
            Bank,
            BigPop,
            BigDrop,
            Golden,
            ExtraGem,
            Cancelled(1),
            Weakened,
            Sent(1),
            Landed(1),
        ]
    };

    /// `side` is as the event's tick has left it.
    pub fn earned_by(event: EventKind, side: &Side) -> [Option<Self>; 4] {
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
            EventKind::PressureCancelled { count } => Self::Cancelled(count),
            EventKind::AttackChipped { .. } => Self::Weakened,
            EventKind::PressureSent { count } => Self::Sent(count),
            EventKind::PressureArrived { count, .. } => Self::Landed(count),
            _ => return [None; 4],
        };
        [Some(only), None, None, None]
    }
}
