//! `go perft`: counts the positions at a depth, under each move.

use std::io;

use rules::chess::{Board, Position, legal_moves};

use super::turn::Turn;

/// The input is looked at before each count of this depth, which is too short for anyone to notice.
const LISTENING_DEPTH: u64 = 3;

pub(super) fn divide(position: &Position, depth: u64, turn: &mut Turn) -> io::Result<()> {
    let (only, mut total) = (&turn.limits.moves, u64::from(depth == 0));
    let is_wanted = |it: &_| depth > 0 && (only.is_empty() || only.contains(it));
    for chosen in legal_moves(position.board()).into_iter().filter(is_wanted) {
        let mut board = position.board().clone();
        board.play_unchecked(chosen);
        let leaves = count_leaves(&board, depth - 1, turn)?;
        if let Some(ending) = turn.ending {
            let fault = format_args!("go perft: ended by {ending} before the count was complete");
            return turn.client.complain(fault);
        }
        turn.client.say(format_args!("{}: {leaves}", position.spell(chosen)))?;
        total += leaves;
    }
    turn.client.say(format_args!("\nNodes searched: {total}"))
}

/// Too few, if the turn has been ended.
fn count_leaves(board: &Board, depth: u64, turn: &mut Turn) -> io::Result<u64> {
    let mut leaves = 0;
    match depth {
        0 => return Ok(1),
        1 => {
            board.generate_moves(|moves| {
                leaves += moves.len() as u64;
                false
            });
            return Ok(leaves);
        }
        LISTENING_DEPTH => turn.listen(false)?,
        _ => {}
    }
    for chosen in legal_moves(board) {
        if turn.ending.is_some() {
            break;
        }
        let mut board = board.clone();
        board.play_unchecked(chosen);
        leaves += count_leaves(&board, depth - 1, turn)?;
    }
    Ok(leaves)
}
