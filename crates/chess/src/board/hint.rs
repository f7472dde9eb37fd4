//! In free play, the move that Death would make for the player. She thinks a slice on each tick.

use common::Ticks;
use engine::render::{Canvas, Panel, Rect};
use engine::ui::palette::{INK, TURQUOISE};
use glam::Vec2;
use rules::chess::{Balance, Game, MoveDetails, Skill};
use rules::play::chess::Opponent;

use super::layout::Layout;

const THINKING: Ticks = Ticks(50);

#[derive(Default)]
pub enum Hint {
    #[default]
    Unasked,
    Awaited(Box<Opponent>),
    Given(MoveDetails),
}

impl Hint {
    pub fn ask(&mut self, balance: &Balance) {
        if let Self::Unasked = self {
            *self = Self::Awaited(Box::new(Opponent::new(Skill::Death, balance, 0)));
        }
    }

    pub fn tick(&mut self, game: &Game) {
        if let Self::Awaited(death) = self
            && let Some(chosen) = death.tick(game.position(), THINKING)
        {
            *self = Self::Given(MoveDetails::of(game.board(), chosen));
        }
    }

    pub fn given(&self) -> Option<MoveDetails> {
        if let Self::Given(details) = self { Some(*details) } else { None }
    }

    /// An arrow, on a dark one that sets it off from any square.
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let Some(MoveDetails { from, to, .. }) = self.given() else { return };
        let [tail, tip] = [from, to].map(|square| layout.area(square).centre());
        let (way, unit) = ((tip - tail).normalize_or_zero(), layout.square_width());
        let barbs = [2.5, -2.5].map(|angle| tip + way.rotate(Vec2::from_angle(angle)) * 0.4 * unit);
        for (colour, thickness) in [(INK, 0.2 * unit), (TURQUOISE, 0.13 * unit)] {
            for end in [tail + way * 0.3 * unit, barbs[0], barbs[1]] {
                canvas.line(end, tip, thickness, colour);
            }
            canvas.panel(
                Rect::around(tip, Vec2::splat(thickness)),
                Panel::flat(colour).rounded(unit),
            );
        }
    }
}
