//! A game with its controls and animations: all that a frame is drawn from.

use std::cell::Cell;

use common::Ticks;
use engine::World;
use engine::audio::{Music, Tension};
use engine::kit::arena::Arena;
use engine::render::Rect;
use engine::ui::Art;
use rules::chess::{Chapter, Color, Move, MoveDetails, Piece, Square};
use rules::play::chess::ActiveGame;

use super::animations::{Animations, Slide};
use super::controls::Controls;
use super::hint::Hint;
use super::layout::Layout;
use super::scoresheet::Scoresheet;
use crate::art;
use crate::faces::{piece_art, setting, shade_art};

pub struct View {
    pub active: ActiveGame,
    pub controls: Controls,
    pub animations: Animations,
    pub scoresheet: Scoresheet,
    pub hint: Hint,
    /// Where a profile was last drawn. Its height depends on its text, which only a canvas can measure.
    pub profile_area: Cell<Rect>,
}

impl View {
    pub fn new(active: ActiveGame) -> Self {
        let (controls, animations, hint, profile_area) = Default::default();
        let scoresheet = Scoresheet::of(&active);
        Self { active, controls, animations, scoresheet, hint, profile_area }
    }

    pub fn layout(&self, world: &World) -> Layout {
        Layout::new(&world.viewport, self.active.lineup().near_side())
    }

    /// A free game is played where the campaign meets its opponent.
    pub fn setting(&self) -> Arena {
        let skill = self.active.lineup().opponent.map_or(0, |skill| skill as usize);
        let usual = Chapter::ALL[skill.min(Chapter::COUNT - 1)];
        setting(self.active.campaign().map_or(usual, |campaign| campaign.chapter))
    }

    pub fn music(&self) -> Music {
        let is_checked = !self.active.game().board().checkers().is_empty();
        let is_tense = is_checked && self.active.is_persons_turn();
        Music {
            track: self.setting().track,
            tension: if is_tense { Tension::Warned } else { Tension::Calm },
        }
    }

    /// The move that waits to be confirmed.
    pub fn proposed(&self) -> Option<MoveDetails> {
        self.controls.proposal?.details(self.active.game().board())
    }

    /// The game on the board, which is an earlier one while the player is looking back.
    pub fn shown(&self) -> &ActiveGame {
        self.scoresheet.past().unwrap_or(&self.active)
    }

    pub fn art_on(&self, square: Square) -> Option<Art> {
        let board = self.shown().game().board();
        let (side, piece) = (board.color_on(square)?, board.piece_on(square)?);
        Some(match (self.shown().campaign(), side) {
            (Some(it), Color::White) if it.person_on(square).is_none() => shade_art(piece),
            (Some(it), Color::Black) if piece == Piece::King && it.enemy_king().is_some() => {
                art::DEAD_KING
            }
            _ => piece_art(side, piece),
        })
    }

    /// The move must be legal.
    pub fn play(&mut self, chosen: Move, was_dragged: bool, now: Ticks, world: &mut World) {
        let taken = MoveDetails::of(self.active.game().board(), chosen).taken;
        let victim = taken
            .filter(|_| self.scoresheet.past().is_none())
            .and_then(|(_, square)| self.art_on(square));
        let before = self.active.game().board().clone();
        let Some(details) = self.active.play(chosen) else { return };
        self.scoresheet.add(&before, chosen);
        self.hint = Hint::Unasked;
        self.controls.follow(details);
        let slide = Slide { details, since: now, was_dragged, victim };
        self.animations.moved(slide, self.active.game(), &self.layout(world), world);
    }
}
