//! The particles that a duel's events give off.

use engine::World;
use engine::kit::night;
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD};
use rules::duel::{Event, EventKind, Removal, State};

use super::PLAYER;
use super::decor::Decor;
use super::layout::Layout;
use crate::bubble::{hue, place};
use crate::powers::{Flash, style};
use crate::shooter::Spray;

pub(super) fn observe(
    event: &Event,
    state: &State,
    decor: &Decor,
    layout: &Layout,
    world: &mut World,
) {
    let board = |seat| layout.turn.then(layout.boards[seat]);
    match (event.kind, event.side) {
        (EventKind::Removed { centre, bubble, how }, Some(seat)) => {
            let spray = match how {
                Removal::Popped => Spray::POP,
                Removal::Cleared => Spray::DISSOLVE,
                Removal::Dropped => return,
            };
            let (at, colour) = (place(centre), bubble.match_colour().map_or(BONE, hue));
            spray.emit(world, board(seat), at, colour, decor.delay(seat, at, how) + 0.05);
        }
        (EventKind::Bounced(point), Some(seat)) => {
            Spray::emit_bounce(world, board(seat), place(point));
        }
        (EventKind::PowerFired { power, cell }, Some(seat)) => {
            let spray = match style(power).flash {
                Flash::Explosion(_) => Spray::BLAST,
                Flash::Pop | Flash::Ring(_) | Flash::Bolt => Spray::POP,
            };
            let at = place(state.sides[seat].field.centre(cell));
            spray.emit(world, board(seat), at, MARIGOLD, 0.0);
        }
        (EventKind::AttackStruck { cells, .. }, Some(seat)) => {
            let field = &state.sides[seat].field;
            for cell in cells.iter() {
                let colour =
                    field.get(cell).and_then(|bubble| bubble.match_colour()).map_or(LAVENDER, hue);
                Spray::POP.emit(world, board(seat), place(field.centre(cell)), colour, 0.0);
            }
        }
        (EventKind::MatchOver(outcome), _) if outcome.winner == Some(PLAYER) => {
            night::throw_confetti(world, layout.turn.apply(layout.board(PLAYER).centre()), 120);
        }
        _ => {}
    }
}
