//! What a twist changes for one side. Each figure is 0 when it changes nothing.

use common::checksum::{Digest, Sum};
use common::{Invalid, Rng, Ticks, within};
use serde::{Deserialize, Serialize};

use super::Balance;
use super::boons::Boons;
use super::sparse::is_default;
use crate::field::Colour;

macro_rules! modifiers {
    ($($(#[$doc:meta])* $key:ident: $type:ty = $range:expr,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Modifiers {
            $($(#[$doc])* #[serde(skip_serializing_if = "is_default")] pub $key: $type,)*
            #[serde(skip_serializing_if = "is_default")]
            pub boons: Boons,
        }

        impl Modifiers {
            pub(super) fn validate(&self) -> Result<(), Invalid> {
                $(within(stringify!($key), self.$key, $range)?;)*
                self.boons.validate()
            }

            /// Two twists at once.
            pub(super) fn plus(self, other: Self) -> Self {
                Self {
                    $($key: self.$key.saturating_add(other.$key),)*
                    boons: self.boons.saturating_add(other.boons),
                }
            }

            /// With each figure held to its range.
            fn clamped(self) -> Self {
                Self { $($key: self.$key.clamp(*$range.start(), *$range.end()),)* ..self }
            }
        }

        /// With their names, so that a figure that is added later leaves old checksums alone.
        impl Digest for Modifiers {
            fn digest(&self, sum: &mut Sum) {
                $(if self.$key != 0 {
                    sum.add(&stringify!($key).as_bytes()).add(&self.$key);
                })*
                sum.add(&self.boons);
            }
        }
    };
}

modifiers! {
    /// More colours in new bubbles, or fewer.
    colours: i16 = -6..=6,
    /// How much faster the row timer runs.
    row_speed_percent: i16 = -90..=400,
    /// One new row in this many is all of one colour.
    solid_row_every: u8 = 0..=20,
    /// How much more pressure the side sends.
    attack_percent: i16 = -100..=400,
    /// How much more it cancels.
    defence_percent: i16 = -100..=400,
    /// More pressure for a pop off a wall.
    bank_pressure: u8 = 0..=20,
    /// More warning of pressure.
    notice_seconds: u8 = 0..=20,
    /// The share of arriving bubbles that are stones.
    stone_percent: u8 = 0..=100,
    /// Pressure from nowhere, at each [`PULSE`].
    rain: u8 = 0..=20,
    /// Bubbles that change colour, at each [`PULSE`].
    fever: u8 = 0..=20,
    /// Bubbles that grow back where the side last popped, unless it pops again within [`REGROWTH`].
    regrown: u8 = 0..=20,
    /// Misses in a row that a streak survives.
    spare_misses: u8 = 0..=10,
    /// How many more gems a field may hold, so that buried ones do not stop the supply.
    more_gems: u8 = 0..=10,
    /// How many more gems in a hundred are golden.
    golden_percent: i16 = -100..=100,
    /// Stones that form under each gem.
    gem_guards: u8 = 0..=2,
    /// Pressure on the side itself for each shot that collects gems.
    gem_toll: u8 = 0..=20,
    /// Gems that it begins with.
    starting_gems: u8 = 0..=10,
    /// Gems that it gains when its rival's field fills.
    spoils: u8 = 0..=10,
    /// The length of the aim guide in bubble widths, if it is cut short.
    guide_length: u8 = 0..=20,
    /// 1 if the next bubble's colour is not shown.
    hides_next: u8 = 0..=1,
}

pub const PULSE: Ticks = Ticks(8 * Ticks::PER_SECOND);
pub const REGROWTH: Ticks = Ticks(3 * Ticks::PER_SECOND);

/// `amount`, and `percent` more of it, to the nearest.
pub(super) fn raised(amount: u16, percent: i16) -> u16 {
    ((i32::from(amount) * (100 + i32::from(percent)) + 50) / 100) as u16
}

impl Modifiers {
    /// As `plus`, but for the figures that do more by being less, and held to their ranges.
    pub(super) fn stacked(self, other: Self) -> Self {
        let mut sum = self.plus(other).clamped();
        if let (one @ 1.., another @ 1..) =
            (u16::from(self.solid_row_every), u16::from(other.solid_row_every))
        {
            sum.solid_row_every = (one * another).div_ceil(one + another) as u8;
        }
        if self.guide_length > 0 && other.guide_length > 0 {
            sum.guide_length = self.guide_length.min(other.guide_length);
        }
        sum
    }

    /// Those that new bubbles may have.
    pub fn colours(&self, balance: &Balance) -> &'static [Colour] {
        let count = i16::from(balance.field.colours) + self.colours;
        &Colour::ALL[..count.clamp(1, Colour::ALL.len() as i16) as usize]
    }

    pub(super) fn any_colour(&self, rng: &mut Rng, balance: &Balance) -> Colour {
        let colours = self.colours(balance);
        colours[rng.below(colours.len() as u32) as usize]
    }

    pub fn pressure_notice(&self, usual: Ticks) -> Ticks {
        usual + Ticks(u32::from(self.notice_seconds) * Ticks::PER_SECOND)
    }

    pub fn row_interval(&self, usual: Ticks) -> Ticks {
        Ticks((u64::from(usual.0) * 100).div_ceil((100 + self.row_speed_percent) as u64) as u32)
    }
}
