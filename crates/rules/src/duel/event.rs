//! What happened in a tick. Events inform decoration and tools; the state alone decides play.

use common::Ticks;
use serde::Serialize;

use super::{Outcome, Removal, Seat, TwistName};
use crate::field::{Aim, Bubble, Cell, CellSet, Colour, Point, Power, Twin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    pub tick: Ticks,
    /// `None` when it concerns the whole match.
    pub side: Option<Seat>,
    #[serde(flatten)]
    pub kind: EventKind,
}

/// The serialised names and fields are what `reprieve sim` prints, and are never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum EventKind {
    ShotFired {
        colour: Colour,
        #[serde(rename = "quarter_degrees")]
        aim: Aim,
        #[serde(skip_serializing_if = "Option::is_none")]
        power: Option<Power>,
    },
    ShotRefused,
    ShotLanded {
        #[serde(flatten)]
        cell: Cell,
        popped: u32,
        dropped: u32,
        /// With all that powers blasted, and the pearls that it released.
        #[serde(skip)]
        cleared: u32,
    },
    ShotVanished,
    /// For each shot that pops, with the bonuses that it earned.
    Scored {
        points: u32,
        cleared: u16,
        streak: u16,
        bank: bool,
        big_pop: bool,
        big_drop: bool,
    },
    /// Only of one that was two or more long.
    StreakEnded {
        length: u16,
    },
    PressureCancelled {
        count: u16,
    },
    PressureSent {
        count: u16,
    },
    /// These two are events of the side that is pressed.
    PressureAnnounced {
        count: u16,
    },
    PressureArrived {
        count: u16,
        rows: u8,
        bubbles: u16,
        #[serde(skip)]
        cells: CellSet,
    },
    TwistChanged {
        twist: TwistName,
    },
    LevelReached {
        level: u32,
        adds_colour: bool,
    },
    BoonEarned,
    /// These two are a twist's doing.
    Recoloured {
        count: u16,
        #[serde(skip)]
        cells: CellSet,
    },
    Regrown {
        count: u16,
        #[serde(skip)]
        cells: CellSet,
    },
    Swapped,
    RowAnnounced,
    RowAdded,
    GemAppeared(Cell),
    /// Once a shot. `count` includes the `extra` and the neutral gems, and `neutral` includes those
    /// that this side lost and has `won_back`.
    GemsCollected {
        count: u16,
        neutral: u16,
        won_back: u16,
        extra: u16,
        #[serde(skip)]
        cells: CellSet,
    },
    GemsBlocked {
        count: u16,
        #[serde(skip)]
        cells: CellSet,
    },
    PowerAppeared {
        power: Power,
        #[serde(flatten)]
        cell: Cell,
    },
    /// Its bubble popped or dropped.
    PowerFired {
        power: Power,
        #[serde(flatten)]
        cell: Cell,
    },
    /// A shot to come will carry it.
    Charged {
        power: Power,
    },
    /// These four are events of the side that is attacked.
    AttackAnnounced {
        power: Power,
    },
    AttackChipped {
        power: Power,
        /// Of its strength.
        left: u8,
    },
    AttackFoiled {
        power: Power,
    },
    /// `count` is of the bubbles recoloured, the stones added or the gems stolen.
    AttackStruck {
        power: Power,
        count: u16,
        #[serde(skip)]
        cells: CellSet,
    },
    Warning {
        rows_left: u8,
    },
    Freeze,
    GemsLost {
        count: u16,
    },
    NeutralsSpawned {
        count: u16,
    },
    RowsCleared {
        count: u8,
    },
    ImmunityStarted,
    PenaltyStarted,
    ImmunityEnded,
    PenaltyEnded,
    SuddenDeath,
    MatchOver(Outcome),

    // Details for decoration, which `sim` leaves out.
    #[serde(skip)]
    Bounced(Point),
    #[serde(skip)]
    Removed {
        centre: Point,
        bubble: Bubble,
        how: Removal,
    },
    /// A laser took this row.
    #[serde(skip)]
    Pierced {
        power: Power,
        row: u8,
    },
    #[serde(skip)]
    TwinPlaced(Twin),
    #[serde(skip)]
    TwinReverted(Cell),
}

impl EventKind {
    pub fn is_detail(&self) -> bool {
        matches!(
            self,
            Self::Bounced(_)
                | Self::Pierced { .. }
                | Self::Removed { .. }
                | Self::TwinPlaced(_)
                | Self::TwinReverted(_)
        )
    }
}

/// The events of the latest step, in order. Reused from step to step.
#[derive(Clone, Debug)]
pub struct Events {
    tick: Ticks,
    list: Vec<Event>,
}

impl Default for Events {
    fn default() -> Self {
        let mut events = Self { tick: Ticks::ZERO, list: Vec::new() };
        events.make_room();
        events
    }
}

impl Events {
    /// For two whole fields to go at once, so that a match never grows the list. A clone has none.
    pub fn make_room(&mut self) {
        self.list.reserve(512);
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.list
    }

    pub(super) fn begin(&mut self, tick: Ticks) {
        self.tick = tick;
        self.list.clear();
    }

    pub(super) fn of(&mut self, seat: Seat) -> Log<'_> {
        Log { events: self, side: Some(seat) }
    }

    pub(super) fn of_match(&mut self) -> Log<'_> {
        Log { events: self, side: None }
    }
}

/// Records events for one side, so that a side's rules need not know its seat.
pub(super) struct Log<'a> {
    events: &'a mut Events,
    side: Option<Seat>,
}

impl Log<'_> {
    pub fn push(&mut self, kind: EventKind) {
        self.events.list.push(Event { tick: self.events.tick, side: self.side, kind });
    }
}
