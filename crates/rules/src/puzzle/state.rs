//! One attempt at a level. Time passes only while a shot flies.

use common::checksum::Checksum;
use common::{Invalid, Rng, within};
use serde::{Deserialize, Serialize};

use super::{Board, SAFE_ROWS, SHAPE};
use crate::field::{
    Aim, Ballistics, Bubble, Cell, Colour, DIAMETER, Field, Flight, Point, Removal,
};

/// Not the duel's figures: a balance file must not undo the proofs of the levels.
pub const BALLISTICS: Ballistics =
    Ballistics { speed: DIAMETER / 2, reach: DIAMETER * 82 / 100, flattest: Aim::degrees(15) };
pub const SHOTS_PER_DESCENT: u8 = 9;
const POP_SIZE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Cleared,
    Lost,
}

/// Places are from the ceiling as it was before the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Bounced(Point),
    Landed { centre: Point, popped: u32, dropped: u32 },
    Removed { centre: Point, colour: Colour, how: Removal },
    Descended,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// It hangs from the ceiling, and so has a row fewer after each descent.
    #[serde(flatten, with = "super::stored")]
    field: Field,
    pub loaded: Colour,
    pub next: Colour,
    /// Those that have landed.
    shots: u8,
    /// A puzzle is saved between shots.
    #[serde(skip)]
    flying: Option<(Flight, Colour)>,
    #[serde(rename = "chance")]
    rng: Rng,
}

impl Puzzle {
    /// Its colours come from the board alone, so the same shots always give the same game.
    pub fn new(board: &Board) -> Self {
        let field = board.field();
        let rng = Rng::new(Checksum::of(&field).0, "puzzle", 0);
        let mut puzzle =
            Self { field, loaded: Colour::Red, next: Colour::Red, shots: 0, flying: None, rng };
        (puzzle.loaded, puzzle.next) = (puzzle.draw_colour(), puzzle.draw_colour());
        puzzle
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn shots(&self) -> u8 {
        self.shots
    }

    pub fn flying(&self) -> Option<(Flight, Colour)> {
        self.flying
    }

    /// How many rows the ceiling has come down.
    pub fn descents(&self) -> u8 {
        SHAPE.rows - self.field.shape().rows
    }

    pub fn shots_to_descent(&self) -> u8 {
        SHOTS_PER_DESCENT - self.shots % SHOTS_PER_DESCENT
    }

    /// The rows between the lowest bubble and the line.
    pub fn rows_left(&self) -> u8 {
        SAFE_ROWS.saturating_sub(self.descents() + self.field.depth())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.field.depth() {
            0 => Some(Outcome::Cleared),
            depth => (depth + self.descents() > SAFE_ROWS).then_some(Outcome::Lost),
        }
    }

    /// Of the bubbles on the board and in hand.
    pub fn checksum(&self) -> Checksum {
        Checksum::of(&(Checksum::of(&self.field).0, (self.loaded, self.next)))
    }

    pub fn is_ready(&self) -> bool {
        self.flying.is_none() && self.outcome().is_none()
    }

    /// False, with nothing done, unless it is ready.
    pub fn swap(&mut self) -> bool {
        if self.is_ready() {
            std::mem::swap(&mut self.loaded, &mut self.next);
        }
        self.is_ready()
    }

    /// False, with nothing done, unless it is ready.
    pub fn fire(&mut self, aim: Aim) -> bool {
        let is_ready = self.is_ready();
        if is_ready {
            self.flying = Some((BALLISTICS.launch(self.field.shape(), aim), self.loaded));
            (self.loaded, self.next) = (self.next, self.draw_colour());
        }
        is_ready
    }

    pub fn tick(&mut self, mut tell: impl FnMut(Event)) {
        let Some((flight, colour)) = &mut self.flying else { return };
        if flight.advance(&self.field, BALLISTICS.reach, |point| tell(Event::Bounced(point))) {
            let (cell, colour) = (self.field.landing_cell(flight.position), *colour);
            self.flying = None;
            cell.into_iter().for_each(|cell| self.land(cell, colour, &mut tell));
        }
    }

    /// Ticks until the shot that is flying has landed.
    pub fn settle(&mut self, mut tell: impl FnMut(Event)) {
        while self.flying.is_some() {
            self.tick(&mut tell);
        }
    }

    fn land(&mut self, cell: Cell, colour: Colour, tell: &mut impl FnMut(Event)) {
        let popped = self.field.popped_by(cell, colour, None, POP_SIZE);
        self.field.put(cell, Bubble::plain(colour));
        let burst = self.field.burst(popped);
        tell(Event::Landed {
            centre: self.field.centre(cell),
            popped: popped.len(),
            dropped: burst.dropped.len(),
        });
        for cell in burst.removed().iter() {
            if let Some(Bubble { colour, .. }) = self.field.take(cell) {
                tell(Event::Removed {
                    centre: self.field.centre(cell),
                    colour,
                    how: if burst.dropped.contains(cell) {
                        Removal::Dropped
                    } else {
                        Removal::Popped
                    },
                });
            }
        }
        self.shots += 1;
        if self.outcome().is_some() {
            return;
        }
        // A colour that has left the board would only litter it.
        [self.loaded, self.next] = [self.loaded, self.next]
            .map(|held| if self.has(held) { held } else { self.draw_colour() });
        if self.shots.is_multiple_of(SHOTS_PER_DESCENT) {
            self.field.lower_ceiling();
            tell(Event::Descended);
        }
    }

    fn has(&self, colour: Colour) -> bool {
        self.field.bubbles().any(|(_, bubble)| bubble.colour == colour)
    }

    /// Each colour on the board is as likely as another.
    fn draw_colour(&mut self) -> Colour {
        let present =
            self.field.bubbles().fold(0u8, |bits, (_, bubble)| bits | 1 << bubble.colour as u8);
        self.rng
            .pick(Colour::ALL.into_iter().filter(|&it| present >> it as u8 & 1 == 1))
            .unwrap_or(self.next)
    }

    /// For one that was loaded.
    pub fn validate(&self) -> Result<(), Invalid> {
        let shape = self.field.shape();
        within("shots", self.shots, 0..=SAFE_ROWS * SHOTS_PER_DESCENT - 1)?;
        let rows = SHAPE.rows - self.shots / SHOTS_PER_DESCENT;
        within("field.shape.columns", shape.columns, SHAPE.columns..=SHAPE.columns)?;
        within("field.shape.rows", shape.rows, rows..=rows)?;
        let is_playable =
            self.is_ready() && self.field.bubbles().all(|(_, bubble)| bubble.is_plain());
        is_playable
            .then_some(())
            .ok_or_else(|| Invalid::new("field", "it is not a puzzle that is under way"))
    }
}
