//! `go`: searches for a move, and tells how it is getting on.

use std::io;

use rules::chess::{Balance, Position, legal_moves};
use rules::play::chess::{Opponent, SearchResult};

use super::options::Options;
use super::turn::Turn;

/// Positions between two looks at the clock and the input.
const SLICE: u64 = 1000;
/// The protocol's null move.
pub(super) const NO_MOVE: &str = "bestmove 0000";

pub(super) fn search(
    position: &Position,
    options: &Options,
    balance: &Balance,
    turn: &mut Turn,
) -> io::Result<()> {
    let limits = turn.limits;
    let mut opponent = Opponent::new(options.skill, balance, options.seed);
    opponent.begin(position, &limits.moves);
    let (mut result, mut is_done) = (opponent.result(), legal_moves(position.board()).is_empty());
    if is_done {
        let score = if position.board().checkers().is_empty() { "cp 0" } else { "mate 0" };
        turn.client.say(format_args!("info depth 0 score {score}"))?;
        turn.listen(is_done)?;
    }
    while !is_done && turn.ending.is_none() {
        let left = limits.positions.map_or(SLICE, |most| most.saturating_sub(result.positions));
        let has_more = opponent.advance(left.min(SLICE) as u32);
        let earlier = std::mem::replace(&mut result, opponent.result());
        if result.depth > earlier.depth {
            inform(position, result, turn)?;
        }
        is_done = !has_more || turn.is_out_of_time() || limits.are_reached_by(result);
        turn.listen(is_done)?;
    }
    if turn.client.is_debugging {
        let ending = turn.ending.unwrap_or("its limits");
        turn.client.say(format_args!("info string the search was ended by {ending}"))?;
    }
    let Some(best) = result.best else { return turn.client.say(NO_MOVE) };
    let mut after = position.clone();
    after.play(best);
    let reply = opponent.expected_reply().filter(|_| options.ponders);
    let ponder = reply.map(|reply| format!(" ponder {}", after.spell(reply))).unwrap_or_default();
    turn.client.say(format_args!("bestmove {}{ponder}", position.spell(best)))
}

fn inform(position: &Position, result: SearchResult, turn: &Turn) -> io::Result<()> {
    let SearchResult { best: Some(best), score, depth, positions } = result else { return Ok(()) };
    let score = result.mate_in().map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
    let (time, best) = (turn.started.elapsed().as_millis(), position.spell(best));
    turn.client.say(format_args!(
        "info depth {depth} score {score} nodes {positions} time {time} pv {best}"
    ))
}
