//! The bonuses that are named on screen, and the events that earn them.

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
    Cancelled(u16),
    Weakened,
    Foiled,
    Sent(u16),
    /// These are no bonuses, but are told in the same way.
    Landed(u16),
    Struck(Power),
    Missed,
}

impl Bonus {
    pub fn all() -> impl Iterator<Item = Self> {
        use Bonus::*;
        let counted = [Streak, Cancelled, Sent, Landed].map(|bonus| bonus(1));
        let plain = [StreakOver, Bank, BigPop, BigDrop, Golden, ExtraGem, Weakened, Foiled, Missed];
        counted.into_iter().chain(plain).chain(Power::ALL.map(Struck))
    }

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
            EventKind::AttackFoiled { .. } => Self::Foiled,
            EventKind::AttackStruck { count: 0, .. } => Self::Missed,
            EventKind::AttackStruck { power, .. } => Self::Struck(power),
            _ => return [None; 4],
        };
        [Some(only), None, None, None]
    }
}
