//! Asks what a pawn is to become.

use common::Ticks;
use engine::audio::Music;
use engine::kit::night;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK};
use engine::ui::{Art, CARD_RADIUS, Look, TARGET, Widget, Widgets, text};
use engine::{Moment, Screen, Transition, Ui, World};
use glam::vec2;
use rules::chess::{Color, Piece};

use crate::faces::{LIGHT, piece_art};

const CHOICES: [(&str, Piece); 4] = [
    ("queen", Piece::Queen),
    ("rook", Piece::Rook),
    ("bishop", Piece::Bishop),
    ("knight", Piece::Knight),
];

pub(super) fn piece_of(id: &str) -> Option<Piece> {
    CHOICES.into_iter().find(|choice| choice.0 == id).map(|(_, piece)| piece)
}

pub(super) struct PromotionScreen {
    pub side: Color,
    pub music: Music,
}

/// The card, its heading, the way back, and the pieces.
fn layout(world: &World) -> ([Rect; 3], [Rect; 4]) {
    let card = world.viewport.safe.grown(-8.0).at_most(vec2(340.0, 172.0));
    let mut room = card.grown(-14.0);
    let pieces = room.cut_bottom(80.0).columns(6.0);
    let mut heading = room.at_most(vec2(room.width(), TARGET));
    let back = heading.cut_left(TARGET);
    ([card, heading, back], pieces)
}

impl Ui for PromotionScreen {
    type Action = &'static str;

    fn widgets(&self, world: &World) -> Widgets {
        let ([.., back], pieces) = layout(world);
        let choices = CHOICES
            .into_iter()
            .zip(pieces)
            .map(|((id, _), area)| Widget::new(id, area, Look::Custom));
        choices.chain([Widget::new("back", back, Look::Icon(Art::BACK_ICON))]).collect()
    }

    fn press(&mut self, id: &'static str, _world: &mut World) -> Transition {
        Transition::reply(id)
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
        Transition::reply("back")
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
