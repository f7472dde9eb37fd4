//! One attempt at a level. Time passes only while a shot flies.

use common::checksum::Checksum;
use common::{Invalid, Rng, within};
use serde::{Deserialize, Serialize};

use super::board::is_scenery;
use super::{Board, PIECES, SAFE_ROWS, SHAPE, SHOT_LIMITS, is_goal};
use crate::field::{
    Aim, Ballistics, Bubble, Burst, Cell, CellSet, Charge, Colour, DIAMETER, Field, Flight, Kind,
    Point, Power, Removal,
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
    /// `popped` counts what powers take too.
    Landed {
        centre: Point,
        popped: u32,
        dropped: u32,
    },
    /// The shot has burst on a cactus.
    Pricked {
        centre: Point,
        colour: Colour,
    },
    Pierced {
        row: u8,
    },
    PowerFired {
        power: Power,
        cell: Cell,
    },
    Removed {
        centre: Point,
        bubble: Bubble,
        how: Removal,
    },
    Thawed {
        centre: Point,
    },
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
    /// What the next shot to land is armed with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    charge: Option<Power>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shot_limit: Option<u8>,
    /// Whether it began with souls, keys or gems. Without them, all of it must be cleared.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_goals: bool,
}

impl Puzzle {
    /// Its colours come from the board alone, so the same shots always give the same game.
    pub fn new(board: &Board) -> Self {
        let field = board.field();
        let rng = Rng::new(Checksum::of(&field).0, "puzzle", 0);
        let mut puzzle = Self {
            has_goals: !field.holding(is_goal).is_empty(),
            field,
            loaded: Colour::Red,
            next: Colour::Red,
            shots: 0,
            flying: None,
            rng,
            charge: None,
            shot_limit: board.shot_limit,
        };
        (puzzle.loaded, puzzle.next) = (puzzle.draw_colour(), puzzle.draw_colour());
        puzzle
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn shots(&self) -> u8 {
        self.shots
    }

    /// If the level has a limit. A shot in flight has been spent.
    pub fn shots_left(&self) -> Option<u8> {
        Some(self.shot_limit?.saturating_sub(self.shots + u8::from(self.flying.is_some())))
    }

    pub fn charge(&self) -> Option<Power> {
        self.charge
    }

    pub fn has_goals(&self) -> bool {
        self.has_goals
    }

    /// What must still go before the level is won.
    pub fn wanted(&self) -> CellSet {
        match self.has_goals {
            true => self.field.holding(is_goal),
            false => self.field.occupied() - self.field.holding(is_scenery),
        }
    }

    /// The empty cells in which a shot would burst.
    pub fn prickly(&self) -> CellSet {
        self.field.grown(self.field.holding(|kind| kind == Kind::Cactus)) - self.field.occupied()
    }

    pub fn is_buried(&self) -> bool {
        self.field.depth() + self.descents() > SAFE_ROWS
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
        if self.wanted().is_empty() {
            return Some(Outcome::Cleared);
        }
        let is_spent = self.shot_limit.is_some_and(|limit| self.shots >= limit);
        (self.is_buried() || is_spent).then_some(Outcome::Lost)
    }

    /// Of the bubbles on the board and in hand.
    pub fn checksum(&self) -> Checksum {
        Checksum::of(&(Checksum::of(&self.field).0, ((self.loaded, self.next), self.charge)))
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
        let charge = self.charge.take();
        let effect = charge.and_then(Power::charge);
        if effect == Some(Charge::PierceRow) {
            tell(Event::Pierced { row: Field::row_pierced(cell) });
        }
        let centre = self.field.centre(cell);
        if self.prickly().contains(cell) && effect != Some(Charge::PierceRow) {
            tell(Event::Pricked { centre, colour });
        } else {
            let popped = self.field.popped_by(cell, colour, charge, POP_SIZE);
            let is_rainbow = effect == Some(Charge::AnyColour);
            let colour = if is_rainbow { self.field.best_colour(cell, colour) } else { colour };
            self.field.put(cell, Bubble::plain(colour));
            let burst = self.field.burst(popped);
            tell(Event::Landed {
                centre,
                popped: burst.broken().len(),
                dropped: burst.dropped.len(),
            });
            self.remove(&burst, tell);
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

    fn remove(&mut self, burst: &Burst, tell: &mut impl FnMut(Event)) {
        for cell in burst.removed().iter() {
            let Some(bubble) = self.field.take(cell) else { continue };
            let how = if burst.dropped.contains(cell) { Removal::Dropped } else { Removal::Popped };
            tell(Event::Removed { centre: self.field.centre(cell), bubble, how });
            if let Some(power) = bubble.power() {
                tell(Event::PowerFired { power, cell });
                self.charge = power.charge().map(|_| power).or(self.charge);
            }
        }
        let warmed = self.field.grown(burst.popped | burst.blasted);
        for cell in (warmed & self.field.holding(|kind| kind == Kind::Ice)).iter() {
            self.field.set_kind(cell, Kind::Plain);
            tell(Event::Thawed { centre: self.field.centre(cell) });
        }
    }

    /// A bit for each colour on the board, frozen or not.
    fn colours(&self) -> u8 {
        let coloured = self.field.bubbles().filter(|(_, bubble)| bubble.kind.has_colour());
        coloured.fold(0, |bits, (_, bubble)| bits | 1 << bubble.colour as u8)
    }

    fn has(&self, colour: Colour) -> bool {
        self.colours() >> colour as u8 & 1 == 1
    }

    /// Each colour on the board is as likely as another.
    fn draw_colour(&mut self) -> Colour {
        let present = self.colours();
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
        within("shot_limit", self.shot_limit.unwrap_or(1), SHOT_LIMITS)?;
        let strangers = self.field.holding(|kind| PIECES.iter().all(|piece| piece.kind != kind));
        let is_playable = self.is_ready() && strangers.is_empty();
        is_playable
            .then_some(())
            .ok_or_else(|| Invalid::new("field", "it is not a puzzle that is under way"))
    }
}
