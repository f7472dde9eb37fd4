//! Asks what a pawn is to become.

use common::Ticks;
use engine::audio::Music;
use engine::kit::night;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK};
use engine::ui::{Art, CARD_RADIUS, Look, TARGET, Widget, Widgets, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::chess::{Color, Piece};

use crate::board::BoardAction;
use crate::faces::{LIGHT, piece_art};

actions! {
    pub(super) enum PromotionAction {
        Queen = "queen",
        Rook = "rook",
        Bishop = "bishop",
        Knight = "knight",
        Back = "back",
    }
}

const CHOICES: [(PromotionAction, Piece); 4] = [
    (PromotionAction::Queen, Piece::Queen),
    (PromotionAction::Rook, Piece::Rook),
    (PromotionAction::Bishop, Piece::Bishop),
    (PromotionAction::Knight, Piece::Knight),
];

pub(super) struct PromotionScreen {
    pub side: Color,
    pub music: Music,
}

/// The card, its heading, the way back, and the pieces.
fn layout(world: &World) -> ([Rect; 3], [Rect; 4]) {
    let card = world.viewport.safe.grown(-gap::USUAL).at_most(vec2(340.0, 172.0));
    let mut room = card.grown(-14.0);
    let pieces = room.cut_bottom(80.0).columns(gap::NARROW);
    let mut heading = room.at_most(vec2(room.width(), TARGET));
    let back = heading.cut_left(TARGET);
    ([card, heading, back], pieces)
}

impl Ui for PromotionScreen {
    type Action = PromotionAction;

    fn widgets(&self, world: &World) -> Widgets<PromotionAction> {
        let ([.., back], pieces) = layout(world);
        let choices = CHOICES
            .into_iter()
            .zip(pieces)
            .map(|((action, _), area)| Widget::new(action, area, Look::Custom));
        choices
            .chain([Widget::new(PromotionAction::Back, back, Look::Icon(Art::BACK_ICON))])
            .collect()
    }

    fn press(&mut self, action: PromotionAction, _world: &mut World) -> Transition {
        Transition::reply(match action {
            PromotionAction::Queen => BoardAction::Promote(Piece::Queen),
            PromotionAction::Rook => BoardAction::Promote(Piece::Rook),
            PromotionAction::Bishop => BoardAction::Promote(Piece::Bishop),
            PromotionAction::Knight => BoardAction::Promote(Piece::Knight),
            PromotionAction::Back => BoardAction::CancelPromotion,
        })
    }
}

impl Screen for PromotionScreen {
    fn name(&self) -> &'static str {
        "promotion"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let ([card, heading, _], pieces) = layout(world);
        canvas.veil(INK.faded(0.5));
        night::draw_card(canvas, card);
        canvas.text(&world.words.get("promote"), heading, TextStyle::new(text::HEADING, BONE));
        for ((_, piece), area) in CHOICES.into_iter().zip(pieces) {
            canvas.panel(area, Panel::flat(LIGHT).rounded(CARD_RADIUS));
            canvas.picture(piece_art(self.side, piece), 62.0, Pose::at(area.centre()));
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::reply(BoardAction::CancelPromotion)
    }

    fn music(&self) -> Option<Music> {
        Some(self.music)
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
