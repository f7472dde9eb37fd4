//! The powers that a bubble can hold, and what each does.

use common::checksum::{Digest, Sum};
use serde::{Deserialize, Serialize};

macro_rules! powers {
    ($($power:ident $name:literal => $effect:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Power {
            $(#[serde(rename = $name)] $power,)*
        }

        impl Power {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$power),*];

            /// As files and reports write it. It is also the key of the name that players see.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$power => $name,)*
                }
            }

            pub const fn effect(self) -> PowerEffect {
                match self {
                    $(Self::$power => $effect,)*
                }
            }
        }
    };
}

// Add a new power at the end: checksums hold each one's position, and the draw follows this order.
powers! {
    Lightning "lightning" => PowerEffect::Blast(Blast::Column),
    Bomb "bomb" => PowerEffect::Blast(Blast::Neighbours),
    Freeze "freeze" => PowerEffect::HoldRows,
    Laser "laser" => PowerEffect::Charge(Charge::PierceRow),
    Rainbow "rainbow" => PowerEffect::Charge(Charge::AnyColour),
    Triple "triple" => PowerEffect::Charge(Charge::ThreeShots),
    Chaos "chaos" => PowerEffect::Attack(Attack::Recolour),
    Block "block" => PowerEffect::Attack(Attack::AddStones),
    Steal "steal" => PowerEffect::Attack(Attack::TakeGems),
}

/// What happens when a power's bubble pops or drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PowerEffect {
    Blast(Blast),
    /// The side's row timer stops for a while.
    HoldRows,
    Charge(Charge),
    Attack(Attack),
}

/// The cells that go with the power's bubble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    Column,
    Neighbours,
}

/// How the side's next shot is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charge {
    PierceRow,
    AnyColour,
    ThreeShots,
}

/// What is done to the rival, after a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Recolour,
    AddStones,
    TakeGems,
}

/// When and on whom a power acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    AtOnce,
    NextShot,
    OnRival,
}

impl Power {
    pub const fn timing(self) -> Timing {
        match self.effect() {
            PowerEffect::Blast(_) | PowerEffect::HoldRows => Timing::AtOnce,
            PowerEffect::Charge(_) => Timing::NextShot,
            PowerEffect::Attack(_) => Timing::OnRival,
        }
    }

    pub fn blast(self) -> Option<Blast> {
        if let PowerEffect::Blast(blast) = self.effect() { Some(blast) } else { None }
    }

    pub fn charge(self) -> Option<Charge> {
        if let PowerEffect::Charge(charge) = self.effect() { Some(charge) } else { None }
    }

    pub fn attack(self) -> Option<Attack> {
        if let PowerEffect::Attack(attack) = self.effect() { Some(attack) } else { None }
    }
}

impl Digest for Power {
    fn digest(&self, sum: &mut Sum) {
        sum.add(&(*self as u8));
    }
}
