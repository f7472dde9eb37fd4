//! Boons: gifts that a twist ties to kinds of shot, such as a rainbow shot for a streak.

use common::checksum::{Digest, Sum};
use common::{Invalid, Ticks, within};
use serde::{Deserialize, Serialize};

use super::sparse::is_default;

// These are part of the rules, since the text of each relic gives them.
const STREAK_STEP: u16 = 4;
const DROP: u32 = 3;
const CLEAR: u32 = 9;
const GUARD: u16 = 5;
const BRINK_ROWS: u8 = 5;

/// Declares a struct of parts that add up, and that are left out of a file and a checksum when they are 0.
macro_rules! sums {
    ($(#[$about:meta])* $name:ident: $type:ty { $($(#[$doc:meta])* $key:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$doc])* #[serde(skip_serializing_if = "is_default")] pub $key: $type,)*
        }

        impl $name {
            pub(super) fn saturating_add(self, other: Self) -> Self {
                Self { $($key: self.$key.saturating_add(other.$key),)* }
            }

            fn parts(self) -> impl Iterator<Item = (&'static str, $type)> {
                [$((stringify!($key), self.$key),)*].into_iter().filter(|(_, it)| !is_default(it))
            }
        }

        impl Digest for $name {
            fn digest(&self, sum: &mut Sum) {
                self.parts().for_each(|(key, part)| _ = sum.add(&key.as_bytes()).add(&part));
            }
        }
    };
}

sums! {
    Gifts: u8 {
        gems,
        /// Sent to the rival.
        pressure,
        /// Shots that are charged.
        rainbows,
        lasers,
        /// Bubbles at the edge of the stack that turn into one.
        bombs,
        /// For which rows and pressure are held back.
        hold_seconds,
    }
}

sums! {
    /// The gifts for each kind of shot.
    Boons: Gifts {
        /// A pop off a wall.
        bank,
        /// Each fourth pop of a streak.
        streak,
        /// A shot that drops 3 bubbles or more.
        drop,
        /// One that clears 9 or more.
        clear,
        /// One that sets off a power.
        power,
        /// One that cancels 5 pressure or more.
        guard,
        /// One that collects a gem.
        gem,
        /// One that does so off a wall.
        bank_gem,
        /// One that does so with 5 rows left or fewer.
        brink_gem,
    }
}

/// A shot that has cleared something.
pub(super) struct Hit {
    pub is_banked: bool,
    pub streak: u16,
    pub dropped: u32,
    pub cleared: u32,
    pub has_power: bool,
    pub cancelled: u16,
    pub has_gem: bool,
    /// Before it.
    pub rows_left: u8,
}

impl Boons {
    pub(super) fn validate(self) -> Result<(), Invalid> {
        self.parts().try_for_each(|(shot, gifts)| {
            let mut gifts = gifts.parts();
            gifts.try_for_each(|(gift, count)| {
                within(format_args!("boons.{shot}.{gift}"), count, 0..=60)
            })
        })
    }

    pub(super) fn earned_by(self, hit: &Hit) -> Gifts {
        let all = [
            (self.bank, hit.is_banked),
            (self.streak, hit.streak.is_multiple_of(STREAK_STEP)),
            (self.drop, hit.dropped >= DROP),
            (self.clear, hit.cleared >= CLEAR),
            (self.power, hit.has_power),
            (self.guard, hit.cancelled >= GUARD),
            (self.gem, hit.has_gem),
            (self.bank_gem, hit.has_gem && hit.is_banked),
            (self.brink_gem, hit.has_gem && hit.rows_left <= BRINK_ROWS),
        ];
        let earned = all.into_iter().filter_map(|(gifts, is_earned)| is_earned.then_some(gifts));
        earned.fold(Gifts::default(), Gifts::saturating_add)
    }
}

pub(super) fn seconds(count: u8) -> Ticks {
    Ticks(u32::from(count) * Ticks::PER_SECOND)
}
