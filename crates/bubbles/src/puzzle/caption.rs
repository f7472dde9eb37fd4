//! A few words as a level opens: about a piece that is new to the player, or else about the goal.

use engine::World;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, MARIGOLD};
use engine::ui::{Message, draw_plate, gap, text};
use glam::vec2;
use rules::puzzle::{Board, GOALS, PIECES, Piece};

use super::{Save, pieces};

#[derive(Clone, Copy)]
pub(super) enum Caption {
    Lesson(Piece),
    Goal(Message),
}

impl Caption {
    pub fn of(board: &Board, save: &Save) -> Option<Self> {
        let is_new =
            |piece: &&Piece| board.has(piece.kind) && !save.pieces_met.contains(piece.name);
        let mut goals = GOALS.iter().filter(|goal| board.has(goal.kind));
        let goal = match (goals.next(), goals.next()) {
            (Some(goal), None) => Some(Message::keyed(format_args!("puzzle-goal-{}", goal.name))),
            (Some(_), Some(_)) => Some("puzzle-goal-all".into()),
            (None, _) => {
                board.shot_limit.map(|limit| Message::new("puzzle-goal-clear").count(limit))
            }
        };
        let goal = goal.or(save.stars.is_empty().then(|| "puzzle-goal-first".into()));
        PIECES[1..].iter().find(is_new).map(|&it| Self::Lesson(it)).or(goal.map(Self::Goal))
    }

    pub fn draw(self, canvas: &mut Canvas, world: &World, area: Rect, time: f32) {
        let piece = match self {
            Self::Lesson(piece) => piece,
            Self::Goal(words) => return draw_note(canvas, world, area, words),
        };
        draw_plate(canvas, area);
        let mut room = area.grown(-gap::NARROW);
        let mut heading = room.cut_top(26.0).at_most(vec2(150.0, 26.0));
        pieces::draw(canvas, pieces::sample(piece), heading.cut_left(40.0).centre(), 24.0, time);
        let name = TextStyle::new(text::LEAD, MARIGOLD).left();
        canvas.text(&world.words.get(pieces::name(piece)), heading, name);
        let description = world.words.get(pieces::description(piece));
        canvas.text(&description, room, TextStyle::new(text::NOTE, BONE));
    }
}

/// At the foot of `area` if that is on the board, which it must hide little of.
pub(super) fn draw_note(canvas: &mut Canvas, world: &World, mut area: Rect, words: Message) {
    let area =
        if world.viewport.is_landscape() { area.cut_top(84.0) } else { area.cut_bottom(50.0) };
    draw_plate(canvas, area);
    canvas.text(
        &world.words.get(words),
        area.grown(-gap::NARROW),
        TextStyle::new(text::SMALL, BONE),
    );
}
