//! Reads a position from a FEN, an EPD record or a PGN's `FEN` tag, and says what is wrong with a
//! bad one. cozy-chess builds the board, but tells only which field it dislikes.

use common::Invalid;
use cozy_chess::{
    BitBoard, Board, Color, FenParseError, File, Move, Piece, Rank, Square, get_bishop_moves,
    get_king_moves, get_knight_moves, get_pawn_attacks, get_rook_moves,
};

const FIELDS: [&str; 4] = ["pieces", "side to move", "castling rights", "en passant square"];
/// cozy-chess counts no further than the fifty-move rule needs.
const MOST_PLIES: u32 = 100;
/// In characters. Any FEN is shorter.
const LONGEST_QUOTE: usize = 100;

pub struct Fen {
    pub board: Board,
    /// One for each castling right that the board lacks, since its king or rook is not at home.
    pub dropped_rights: Vec<Invalid>,
}

impl Fen {
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let fault = |cause| Invalid::new(format_args!("FEN {}", quote(text)), cause);
        let (board, dropped) = read(text).map_err(fault)?;
        Ok(Self { board, dropped_rights: dropped.into_iter().map(fault).collect() })
    }
}

fn quote(text: &str) -> String {
    let start = String::from_iter(text.chars().take(LONGEST_QUOTE));
    format!("{start:?}{}", if start.len() < text.len() { "…" } else { "" })
}

fn read(text: &str) -> Result<(Board, Vec<String>), String> {
    let mut rest = without_tags(text.trim_start_matches('\u{feff}').trim())?;
    let mut fields = [""; FIELDS.len()];
    for (field, name) in fields.iter_mut().zip(FIELDS) {
        *field = take_word(&mut rest);
        if field.is_empty() {
            return Err(format!(
                "it ends before its {name}; it needs {}, as in \"4k3/8/8/8/8/8/4P3/4K3 w - -\"",
                "pieces, a side to move, castling and en passant"
            ));
        }
    }
    let [placement, side, castling, en_passant] = fields;
    let pieces = Pieces::parse(placement)?;
    let side =
        side.parse().map_err(|_| format!("the side to move is {}; use w or b", quote(side)))?;
    pieces.check_material()?;
    pieces.check_kings(side)?;
    let (castling, dropped) = pieces.fit_castling(castling)?;
    let (plies, turn) = read_counters(rest)?;
    let fen = format!("{placement} {side} {castling} {en_passant} {plies} {turn}");
    let board = Board::from_fen(&fen, false).map_err(|error| match error {
        FenParseError::InvalidEnPassant => format!(
            "its en passant square is {}; use -, or the square that a {} pawn has just passed",
            quote(en_passant),
            name(!side).to_lowercase()
        ),
        other => other.to_string(),
    })?;
    Ok((board, dropped))
}

fn name(side: Color) -> &'static str {
    if side == Color::White { "White" } else { "Black" }
}

/// Empty at the end of the text, and at a semicolon.
fn take_word<'a>(text: &mut &'a str) -> &'a str {
    let start = text.trim_start();
    let end = start.find(|it: char| it.is_whitespace() || it == ';').unwrap_or(start.len());
    let (word, rest) = start.split_at(end);
    *text = rest.trim_start();
    word
}

/// Splits at each `mark` that is not between quotation marks.
fn split_unquoted(text: &str, mark: char) -> impl Iterator<Item = &str> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.split(move |character| {
        is_quoted ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        character == mark && !is_quoted
    })
}

/// The value of the `FEN` tag, if the text is a PGN's tags, and otherwise the text.
fn without_tags(text: &str) -> Result<&str, String> {
    if !text.starts_with('[') {
        return Ok(text.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(text));
    }
    let mut fen = None;
    for part in split_unquoted(text, ']').map(str::trim).filter(|part| !matches!(*part, "" | "*")) {
        let Some(mut tag) = part.strip_prefix('[') else {
            return Err(format!("{} follows the tags; a game's moves are not read", quote(part)));
        };
        if take_word(&mut tag).eq_ignore_ascii_case("FEN") && fen.replace(tag).is_some() {
            return Err("it has two FEN tags".into());
        }
    }
    let value = fen.ok_or("none of its PGN tags is FEN")?;
    Ok(value.trim_end_matches(']').trim().trim_matches('"'))
}

/// The plies since a capture or a pawn's move, and the number of the move. Either may be left out,
/// or be an EPD operation.
fn read_counters(mut rest: &str) -> Result<(u32, u16), String> {
    let mut counters = ["0", "1"];
    for counter in &mut counters {
        if rest.starts_with(|it: char| it.is_ascii_digit() || matches!(it, '-' | '+')) {
            *counter = take_word(&mut rest);
        }
    }
    for mut operation in split_unquoted(rest, ';').filter(|it| !it.trim().is_empty()) {
        let whole = operation.trim();
        match take_word(&mut operation) {
            // To pass over moves that lack their keyword would be to set another position.
            opcode if !rest.contains(';') || !is_opcode(opcode) => {
                return Err(format!(
                    "{} follows the position; only its two counters may, and EPD operations that end in ;",
                    quote(whole)
                ));
            }
            "hmvc" => counters[0] = operation.trim(),
            "fmvn" => counters[1] = operation.trim(),
            _ => {}
        }
    }
    let [plies, turn] = counters;
    let fault = |found| {
        format!("its counters must be whole numbers from 0 to {}, not {}", u16::MAX, quote(found))
    };
    let plies: u32 = plies.parse().map_err(|_| fault(plies))?;
    let turn: u16 = turn.parse().map_err(|_| fault(turn))?;
    // Some programs number the first move 0.
    Ok((plies.min(MOST_PLIES), turn.max(1)))
}

fn is_opcode(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_alphabetic())
        && word.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        && word != "moves"
        && word.parse::<Move>().is_err()
}

/// The squares of each side's pieces of each kind, which need not be a legal position.
struct Pieces([[BitBoard; Piece::NUM]; Color::NUM]);

impl Pieces {
    fn parse(placement: &str) -> Result<Self, String> {
        let count = placement.split('/').count();
        if count != Rank::NUM {
            return Err(format!("it needs eight ranks with / between them, and has {count}"));
        }
        let mut pieces = Self([[BitBoard::EMPTY; Piece::NUM]; Color::NUM]);
        for (&rank, row) in Rank::ALL.iter().rev().zip(placement.split('/')) {
            let mut squares = 0;
            for letter in row.chars() {
                if let Some(gap) = letter.to_digit(10) {
                    squares += gap as usize;
                    continue;
                }
                let piece = Piece::try_from(letter.to_ascii_lowercase()).map_err(|_| {
                    format!("rank {rank} has {letter:?}; use KQRBNP, kqrbnp and the digits 1 to 8")
                })?;
                let side = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                if let Some(file) = File::try_index(squares) {
                    pieces.0[side as usize][piece as usize] |= Square::new(file, rank).bitboard();
                }
                squares += 1;
            }
            if squares != File::NUM {
                return Err(format!("rank {rank} has {squares} squares, and needs 8"));
            }
        }
        Ok(pieces)
    }

    fn of(&self, side: Color, piece: Piece) -> BitBoard {
        self.0[side as usize][piece as usize]
    }

    fn army(&self, side: Color) -> BitBoard {
        self.0[side as usize].iter().fold(BitBoard::EMPTY, |all, &squares| all | squares)
    }

    fn check_material(&self) -> Result<(), String> {
        for side in Color::ALL {
            let (owner, pawns) = (name(side), self.of(side, Piece::Pawn));
            let stray = pawns & (Rank::First.bitboard() | Rank::Eighth.bitboard());
            if let Some(square) = stray.next_square() {
                return Err(format!("there is a pawn on {square}; none can be on rank 1 or 8"));
            }
            return Err(
                match (self.of(side, Piece::King).len(), pawns.len(), self.army(side).len()) {
                    (0, ..) => format!("{owner} has no king"),
                    (kings @ 2.., ..) => format!("{owner} has {kings} kings"),
                    (_, pawns @ 9.., _) => format!("{owner} has {pawns} pawns; the limit is 8"),
                    (.., all @ 17..) => format!("{owner} has {all} pieces; the limit is 16"),
                    _ => continue,
                },
            );
        }
        Ok(())
    }

    fn check_kings(&self, to_move: Color) -> Result<(), String> {
        let (waiting, moving) = (self.checkers(!to_move), self.checkers(to_move));
        if !waiting.is_disjoint(self.of(to_move, Piece::King)) {
            return Err("the kings touch".into());
        }
        match (waiting.next_square(), moving.len()) {
            (Some(square), _) => {
                Err(format!("{}, the side not to move, is in check from {square}", name(!to_move)))
            }
            (None, count @ 3..) => Err(format!(
                "{} is in check from {count} pieces; no move gives more than two checks",
                name(to_move)
            )),
            _ => Ok(()),
        }
    }

    /// The pieces that attack this side's king.
    fn checkers(&self, side: Color) -> BitBoard {
        let Some(king) = self.of(side, Piece::King).next_square() else { return BitBoard::EMPTY };
        let (all, enemy) = (self.army(side) | self.army(!side), |piece| self.of(!side, piece));
        (get_rook_moves(king, all) & (enemy(Piece::Rook) | enemy(Piece::Queen)))
            | (get_bishop_moves(king, all) & (enemy(Piece::Bishop) | enemy(Piece::Queen)))
            | (get_knight_moves(king) & enemy(Piece::Knight))
            | (get_pawn_attacks(king, side) & enemy(Piece::Pawn))
            | (get_king_moves(king) & enemy(Piece::King))
    }

    /// The rights that fit the pieces, and why each of the others does not.
    fn fit_castling(&self, rights: &str) -> Result<(String, Vec<String>), String> {
        let (mut kept, mut dropped) = (String::new(), Vec::new());
        for (index, right) in rights.char_indices().filter(|_| rights != "-") {
            let (side, corner) = match right {
                _ if rights[..index].contains(right) => {
                    return Err(format!("its castling rights have {right} twice"));
                }
                'K' => (Color::White, File::H),
                'Q' => (Color::White, File::A),
                'k' => (Color::Black, File::H),
                'q' => (Color::Black, File::A),
                'A'..='H' | 'a'..='h' => {
                    return Err("its castling rights are Chess960's, which is not played".into());
                }
                _ => {
                    return Err(format!(
                        "its castling rights are {}; use - or any of KQkq",
                        quote(rights)
                    ));
                }
            };
            let homes = [("king", Piece::King, File::E), ("rook", Piece::Rook, corner)].map(
                |(word, piece, file)| {
                    (word, piece, Square::new(file, Rank::First.relative_to(side)))
                },
            );
            match homes.into_iter().find(|&(_, piece, home)| !self.of(side, piece).has(home)) {
                Some((word, _, home)) => dropped.push(format!(
                    "the castling right {right} needs {}'s {word} on {home}",
                    name(side)
                )),
                None => kept.push(right),
            }
        }
        Ok((if kept.is_empty() { "-".into() } else { kept }, dropped))
    }
}
