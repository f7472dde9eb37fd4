//! The numbers in `assets/maze/balance.toml` and `band.toml`, which explain each.

use common::{Invalid, Ticks, within};
use serde::{Deserialize, Serialize};

use super::FoeKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Balance {
    pub movement: Movement,
    pub combat: Combat,
    pub harm: Harm,
    pub foes: Foes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    pub acceleration: u16,
    pub air_control_percent: u8,
    pub gravity: u16,
    pub apex_speed: u16,
    pub fall_limit: u16,
    pub jump_hold: Ticks,
    pub coyote: Ticks,
    pub buffer: Ticks,
    pub corner_correction: u16,
    pub belt_speed: u16,
    pub spring_speed: u16,
    pub dive_spring_speed: u16,
    pub crumbles_after: Ticks,
    pub crumbled_for: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Combat {
    pub reach: u16,
    pub dive_speed: u16,
    pub dive_radius: u16,
    pub pick_percent: u16,
    pub hit_stop: Ticks,
    pub stun: Ticks,
    pub taco_health: u16,
    pub battery_percent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harm {
    pub invulnerability: Ticks,
    pub stagger: Ticks,
    pub knockback: u16,
    pub missile: u16,
    pub spikes: u16,
    pub trap: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foes {
    walker: FoeStats,
    flyer: FoeStats,
    thrower: FoeStats,
    bus: FoeStats,
    supervisor: FoeStats,
    notary: FoeStats,
    death: FoeStats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeStats {
    pub health: u16,
    pub damage: u16,
    pub speed: u16,
    pub warning: Ticks,
    pub rest: Ticks,
}

/// All that the rules know of a member of the band.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroStats {
    pub health: u16,
    pub speed: u16,
    pub jump: u16,
    pub damage: u16,
    pub charge_percent: u8,
    pub special_radius: u16,
    pub special_damage: u16,
}

/// Each of the named fields must lie in the range.
macro_rules! check {
    ($table:literal, $of:expr, $range:expr, $($field:ident $(.$inner:tt)?),*) => {
        $(within(concat!($table, stringify!($field)), u32::from($of.$field$(.$inner)?), $range)?;)*
    };
}

impl Balance {
    pub fn of(&self, kind: FoeKind) -> FoeStats {
        let foes = &self.foes;
        match kind {
            FoeKind::Dummy => FoeStats { health: 999, damage: 0, speed: 0, ..foes.walker },
            FoeKind::Walker => foes.walker,
            FoeKind::Flyer => foes.flyer,
            FoeKind::Thrower => foes.thrower,
            FoeKind::Bus => foes.bus,
            FoeKind::Supervisor => foes.supervisor,
            FoeKind::Notary => foes.notary,
            FoeKind::Death => foes.death,
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let Self { movement, combat, harm, .. } = self;
        check!(
            "movement.",
            movement,
            1..=5000,
            acceleration,
            gravity,
            fall_limit,
            spring_speed,
            dive_spring_speed
        );
        check!("movement.", movement, 1..=600, buffer.0, crumbles_after.0, crumbled_for.0);
        check!("movement.", movement, 0..=600, jump_hold.0, coyote.0, apex_speed, belt_speed);
        check!("movement.", movement, 0..=7, corner_correction);
        check!("combat.", combat, 1..=5000, reach, dive_speed, dive_radius, pick_percent);
        check!("combat.", combat, 0..=600, hit_stop.0, stun.0);
        check!("harm.", harm, 1..=600, invulnerability.0, stagger.0, knockback);
        FoeKind::ALL.into_iter().try_for_each(|(name, kind)| {
            self.of(kind).validate().map_err(|fault| fault.under(format_args!("foes.{name}")))
        })
    }
}

impl FoeStats {
    fn validate(self) -> Result<(), Invalid> {
        check!("", self, 1..=5000, health, warning.0, rest.0);
        check!("", self, 0..=1000, damage, speed);
        Ok(())
    }
}

impl HeroStats {
    pub const MOST: u16 = 1000;

    pub fn validate(self) -> Result<(), Invalid> {
        check!(
            "",
            self,
            1..=Self::MOST.into(),
            health,
            speed,
            jump,
            damage,
            special_radius,
            special_damage
        );
        check!("", self, 1..=100, charge_percent);
        Ok(())
    }
}
