//! What happened in a tick, for sound and decoration.

use arrayvec::ArrayVec;

use super::{FoeKind, Pattern, Pickup, Point};

/// Any that do not fit are dropped. No rule reads them.
pub type Events = ArrayVec<Event, 48>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Landed,
    Bounced,
    Swung,
    Dived,
    /// A dive has landed.
    Slammed,
    Special,
    SpecialRefused,
    /// The special's bar has just filled.
    Charged,
    Hit {
        at: Point,
        damage: u16,
    },
    /// By its place among the foes.
    Killed(usize),
    /// A swing has knocked a missile out of the air.
    Parried(Point),
    Hurt,
    Took(Pickup, Point),
    Crumbled(Point),
    Warned(FoeKind),
    Attacked(Pattern),
    /// Something heavy has come down.
    Quake(Point),
    /// A boss has entered its second phase.
    Enraged,
    ArenaClosed,
    ArenaOpened,
    ChaseBegan,
    Died,
    Finished,
}
