//! The particles that a duel's events give off.

use engine::World;
use engine::kit::night;
use engine::ui::palette::{LAVENDER, MARIGOLD, ORANGE, RED, TURQUOISE, YELLOW};
use glam::vec2;
use rules::duel::{Event, EventKind, Removal};
use rules::play::Duel;

use super::decor::{Decor, GEM_FLIGHT};
use super::layout::Layout;
use super::{PLAYER, death, tray};
use crate::bubble::{hue, place};
use crate::powers::{Flash, style};
use crate::shooter::Spray;
use crate::shooter::popping::Ghost;

/// In seconds: about as long as a shot takes, so that the gauge seems to be filled by it.
const PRESSURE_FLIGHT: f32 = 0.6;

/// `now` is on the decoration's clock.
pub(super) fn observe(
    event: &Event,
    duel: &Duel,
    decor: &Decor,
    layout: &Layout,
    now: f32,
    world: &mut World,
) {
    let (state, board) = (duel.state(), |seat| layout.turn.then(layout.boards[seat]));
    match (event.kind, event.side) {
        (EventKind::Removed { centre, how: Removal::Cleared, .. }, Some(seat)) => {
            // Death's fan blows them away as marigold petals.
            let (at, wind) = (place(centre), vec2(20.0 * death::heading(layout, seat), -2.0));
            let colour =
                MARIGOLD.mix(ORANGE, world.random(0.0, 1.0)).mix(YELLOW, world.random(0.0, 0.4));
            let delay = decor.delay(seat, at, Removal::Cleared) + 0.05;
            Spray::DISSOLVE.blown(wind).emit(world, board(seat), at, colour, delay);
        }
        (EventKind::Removed { centre, bubble, how }, Some(seat)) => {
            let at = place(centre);
            let ghost = Ghost { bubble, how, at, start: now + decor.delay(seat, at, how) };
            ghost.emit(world, board(seat), layout.well.max.y, now);
        }
        (EventKind::ShotLanded { .. }, Some(seat)) => {
            let impact = decor.last[seat].impact;
            impact.feat.emit(world, board(seat), impact.at);
        }
        (EventKind::PressureSent { count }, Some(seat)) => {
            let gauge =
                tray::destination(layout, duel.balance(), seat.rival(), tray::Slot::Pressure);
            let spray =
                Spray::homing(4 + count.min(20) as u8, layout.turn.apply(gauge), PRESSURE_FLIGHT);
            spray.sized(layout.boards[PLAYER].scale / layout.boards[seat].scale).emit(
                world,
                board(seat),
                decor.last[seat].impact.at,
                RED.mix(ORANGE, 0.3),
                0.0,
            );
        }
        (EventKind::GemsCollected { cells, .. }, Some(seat)) => {
            let spray = Spray::homing(8, layout.turn.apply(layout.purse(seat)), GEM_FLIGHT + 0.15);
            for cell in cells.iter() {
                spray.emit(
                    world,
                    board(seat),
                    place(state.sides[seat].field.centre(cell)),
                    TURQUOISE,
                    0.0,
                );
            }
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
            if let Flash::Explosion(_) = style(power).flash {
                Spray::SMOKE.emit(world, board(seat), at, LAVENDER.faded(0.4), 0.05);
            }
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
