//! A game in Portable Game Notation: one record, and one more for each return from Purgatory.

use cozy_chess::util::display_san_move;
use cozy_chess::{Board, Color};

use super::game::Segment;
use super::{Game, PgnDate};

const LONGEST_LINE: usize = 79;

pub struct Tags<'a> {
    pub date: Option<PgnDate>,
    pub event: &'a str,
    pub white: &'a str,
    pub black: &'a str,
}

impl Game {
    pub fn pgn(&self, tags: &Tags) -> String {
        let result = match self.verdict().map(|verdict| verdict.winner()) {
            None => "*",
            Some(None) => "1/2-1/2",
            Some(Some(Color::White)) => "1-0",
            Some(Some(Color::Black)) => "0-1",
        };
        let count = self.segments().count();
        let records = (1..).zip(self.segments()).map(|(round, segment)| {
            let result = if round == count { result } else { "*" };
            header(segment, tags, round, result) + "\n" + &move_text(segment, result) + "\n\n"
        });
        records.collect()
    }
}

fn header(segment: &Segment, tags: &Tags, round: usize, result: &str) -> String {
    let (round, fen) = (round.to_string(), segment.start.to_string());
    let date = tags.date.map_or("????.??.??".into(), |PgnDate { year, month, day }| {
        format!("{year:04}.{month:02}.{day:02}")
    });
    let roster = [
        ("Event", tags.event),
        ("Site", "Reprieve"),
        ("Date", &date),
        ("Round", &round),
        ("White", tags.white),
        ("Black", tags.black),
        ("Result", result),
    ];
    let setup =
        [("SetUp", "1"), ("FEN", &fen)].into_iter().filter(|_| segment.start != Board::default());
    let pair = |(name, value): (&str, &str)| {
        format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    roster.into_iter().chain(setup).map(pair).collect()
}

fn move_text(segment: &Segment, result: &str) -> String {
    let (mut board, mut tokens) = (segment.start.clone(), Vec::new());
    for &chosen in &segment.moves {
        match board.side_to_move() {
            Color::White => tokens.push(format!("{}.", board.fullmove_number())),
            Color::Black if tokens.is_empty() => {
                tokens.push(format!("{}...", board.fullmove_number()));
            }
            Color::Black => {}
        }
        tokens.push(display_san_move(&board, chosen).to_string());
        board.play_unchecked(chosen);
    }
    let mut lines: Vec<String> = Vec::new();
    for token in tokens.into_iter().chain([result.into()]) {
        match lines.last_mut().filter(|line| line.len() + token.len() < LONGEST_LINE) {
            Some(line) => line.extend([" ", &token]),
            None => lines.push(token),
        }
    }
    lines.join("\n")
}
