//! One line of a level file. Frozen Bubble places each word by its position, and counts nothing.

use super::board::LevelError;
use super::piece::Tile;
use super::{SAFE_ROWS, SHAPE};

const LONGEST_QUOTE: usize = 20;
const WIDE: usize = SHAPE.columns as usize;

pub(super) struct Row<'a> {
    /// As many as the field has there.
    pub tiles: Vec<Tile>,
    /// How many the line has.
    pub written: usize,
    /// The place and the text of the first cell that Frozen Bubble spells oddly, and what it means.
    pub misspelt: Option<(usize, &'a str, char)>,
}

impl<'a> Row<'a> {
    /// `index` counts from the ceiling. Cells outside the field may be there, if they are empty.
    pub fn parse(index: usize, text: &'a str) -> Result<Self, LevelError> {
        let width = WIDE - index % 2;
        let mut row = Self { tiles: Vec::new(), written: 0, misspelt: None };
        for (place, word) in (1..).zip(text.split_whitespace()) {
            let quote = || word.chars().take(LONGEST_QUOTE).collect();
            let odd = read_odd_cell(word);
            let tile = odd.or_else(|| (word == "-").then_some(Tile::EMPTY));
            let tile = tile.or_else(|| Tile::of_word(word));
            let tile = tile.ok_or_else(|| LevelError::BadCell(place, quote()))?;
            if tile != Tile::EMPTY && index >= SAFE_ROWS.into() {
                return Err(LevelError::TooDeep);
            } else if tile != Tile::EMPTY && place > width {
                return Err(LevelError::BadRow { found: text.split_whitespace().count(), width });
            }
            row.misspelt = row.misspelt.or(odd.map(|tile| (place, word, tile.symbol())));
            row.tiles.push(tile);
            row.written = place;
        }
        row.tiles.resize(width, Tile::EMPTY);
        Ok(row)
    }
}

/// To Frozen Bubble any word with a dash is empty, and `07` is 7. A longer word is surely cells
/// that have run together, and to read it so would lose their bubbles.
fn read_odd_cell(word: &str) -> Option<Tile> {
    match word.as_bytes() {
        [b'-', _] | [_, b'-'] | b"---" => Some(Tile::EMPTY),
        [b'0', b'0'..=b'7'] => Tile::of_word(&word[1..]),
        _ => None,
    }
}

/// What follows the word in a line such as `shots 12` or `Shots: 12`.
pub(super) fn shot_limit_in(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked("shots".len())?;
    let figure = rest.trim_start().trim_start_matches([':', '=']).trim_start();
    let is_limit = !figure.starts_with(char::is_alphabetic) && word.eq_ignore_ascii_case("shots");
    is_limit.then_some(figure)
}

/// Whether a line above the first level is text, rather than a first row, with or without a slip.
pub(super) fn is_title(line: &str, following: &str) -> bool {
    let written = |index, text| Row::parse(index, text).map(|row| row.written).ok();
    let is_above_a_level = written(0, following) == Some(WIDE);
    let has_digit = line.contains(|it: char| it.is_ascii_digit());
    let figures = line.chars().filter(|&it| it == '-' || it.is_ascii_digit()).count();
    let words = line.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).count();
    let is_above_a_row = written(1, following).is_some_and(|count| count > 0);
    let is_short_row = (has_digit || is_above_a_row) && !is_above_a_level;
    let is_row = written(0, line).is_some_and(|count| count >= WIDE || is_short_row);
    let is_above_a_second_row = written(1, following) == Some(WIDE - 1) && figures > 0;
    let has_figures = (6..=9).contains(&figures) && has_digit && words <= 1;
    let is_in_other_symbols = is_spelt_in_symbols(line, following) && !is_above_a_level;
    !(is_row || is_above_a_second_row || has_figures || is_in_other_symbols)
}

/// About a row of single characters, as in `. . 1 1 . . . .`, `R,G,,,B,B,Y,Y` or `..11....`.
fn is_spelt_in_symbols(line: &str, following: &str) -> bool {
    let is_about_a_row = |count: usize| (WIDE - 1..=WIDE + 1).contains(&count);
    let spaced = Vec::from_iter(line.split_whitespace().take(WIDE + 2));
    let listed = Vec::from_iter(line.split([',', ';', '|']).map(str::trim).take(WIDE + 2));
    let are_symbols = |cells: &[&str]| {
        is_about_a_row(cells.len()) && cells.iter().filter(|it| it.chars().count() > 1).count() <= 1
    };
    // A date looks the same, but has no shorter row under it.
    let is_run_together = line.len() == WIDE && following.len() == WIDE - 1 && !line.contains(' ');
    let has_bubble = line.contains(char::is_alphanumeric);
    (has_bubble || line.contains('.'))
        && (are_symbols(&spaced) || are_symbols(&listed) || is_run_together)
}
