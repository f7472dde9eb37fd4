//! A game with the hand that plays it and its decoration: all that a frame is drawn from.

use common::Ticks;
use engine::World;
use engine::audio::{Music, Tension};
use engine::kit::arena::Arena;
use engine::ui::Art;
use rules::chess::{Chapter, Color, Move, Piece, Square, Stride};
use rules::play::chess::Sitting;

use super::decor::{Decor, Slide};
use super::hand::Hand;
use super::layout::Layout;
use crate::art;
use crate::faces::{piece_art, setting, shade_art};

pub struct View {
    pub sitting: Sitting,
    pub hand: Hand,
    pub decor: Decor,
}

impl View {
    pub fn new(sitting: Sitting) -> Self {
        Self { sitting, hand: Hand::default(), decor: Decor::default() }
    }

    pub fn layout(&self, world: &World) -> Layout {
        Layout::new(&world.viewport, self.sitting.lineup().near_side())
    }

    /// A free game is played where the campaign meets its opponent.
    pub fn setting(&self) -> Arena {
        let skill = self.sitting.lineup().opponent.map_or(0, |skill| skill as usize);
        let usual = Chapter::ALL[skill.min(Chapter::COUNT - 1)];
        setting(self.sitting.campaign().map_or(usual, |campaign| campaign.chapter))
    }

    pub fn music(&self) -> Music {
        let is_checked = !self.sitting.game().board().checkers().is_empty();
        let is_tense = is_checked && self.sitting.is_persons_turn();
        Music {
            track: self.setting().track,
            tension: if is_tense { Tension::Warned } else { Tension::Calm },
        }
    }

    pub fn art_on(&self, square: Square) -> Option<Art> {
        let board = self.sitting.game().board();
        let (side, piece) = (board.color_on(square)?, board.piece_on(square)?);
        Some(match (self.sitting.campaign(), side) {
            (Some(it), Color::White) if it.person_on(square).is_none() => shade_art(piece),
            (Some(it), Color::Black) if piece == Piece::King && it.enemy_king().is_some() => {
                art::DEAD_KING
            }
            _ => piece_art(side, piece),
        })
    }

    /// The move must be legal.
    pub fn play(&mut self, chosen: Move, was_dragged: bool, now: Ticks, world: &mut World) {
        let taken = Stride::of(self.sitting.game().board(), chosen).taken;
        let victim = taken.and_then(|(_, square)| self.art_on(square));
        let Some(stride) = self.sitting.play(chosen) else { return };
        self.hand.follow(stride);
        let slide = Slide { stride, since: now, was_dragged, victim };
        self.decor.moved(slide, self.sitting.game(), &self.layout(world), world);
    }
}
