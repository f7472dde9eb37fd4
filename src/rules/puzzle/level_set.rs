//! Reads Frozen Bubble's level files, in which the shipped packs are written too.

use super::board::{Flaw, is_cell};
use super::{Board, SAFE_ROWS, SHAPE};

/// More would bury the first, which is the one to mend.
const MOST_PROBLEMS: usize = 1000;
const LONGEST_QUOTE: usize = 20;

#[derive(Debug, Default)]
pub struct LevelSet<'a> {
    /// Those that can be played, each with the text of the `#` line above it.
    pub levels: Vec<(Board, Option<&'a str>)>,
    /// The first fault of each of the others.
    pub problems: Vec<Problem>,
    pub unlisted_problems: usize,
}

/// Both count from 1, as they stand in the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("level {level}, line {line}: {flaw}")]
pub struct Problem {
    pub level: usize,
    pub line: usize,
    pub flaw: Flaw,
}

/// A line's number and text.
type Row<'a> = (usize, &'a str);

impl<'a> LevelSet<'a> {
    pub fn parse(text: &'a str) -> Self {
        let (mut set, mut rows, mut name) = (Self::default(), Vec::new(), None);
        // Files that were joined together have a byte-order mark where each began.
        let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim());
        let (mut lines, mut has_begun) = ((1..).zip(lines.chain([""])).peekable(), false);
        while let Some((number, line)) = lines.next() {
            let following = lines.peek().map_or("", |&(_, text)| text);
            match line.strip_prefix('#') {
                Some(comment) => name = Some(comment.trim()),
                None if line.is_empty() && rows.is_empty() => {}
                None if line.is_empty() => set.add(&std::mem::take(&mut rows), name.take()),
                None if !has_begun && is_title(line, following) => {}
                None => {
                    has_begun = true;
                    rows.push((number, line));
                }
            }
        }
        set
    }

    fn add(&mut self, rows: &[Row], name: Option<&'a str>) {
        match read_board(rows) {
            Ok(board) => self.levels.push((board, name)),
            Err(_) if self.problems.len() == MOST_PROBLEMS => self.unlisted_problems += 1,
            Err((line, flaw)) => {
                let level = self.levels.len() + self.problems.len() + 1;
                self.problems.push(Problem { level, line, flaw });
            }
        }
    }
}

/// A first row with a slip in it still has about a row's figures, or a second row under it.
fn is_title(line: &str, following: &str) -> bool {
    let is_row = |row, text| read_row(row, text, &mut String::new()).is_ok();
    let words = line.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).count();
    let figures = line.chars().filter(|&it| it == '-' || it.is_ascii_digit()).count();
    let has_figures = (6..=9).contains(&figures) && line.contains(|it: char| it.is_ascii_digit());
    let has_slipped = is_row(1, following) && figures > 0 || has_figures && words <= 1;
    !is_row(0, line) && !has_slipped
}

fn cell(word: &str) -> Option<char> {
    word.parse().ok().filter(|&it| is_cell(it))
}

fn read_board(rows: &[Row]) -> Result<Board, (usize, Flaw)> {
    let mut cells = String::new();
    for (row, &(line, text)) in (0..).zip(rows) {
        read_row(row, text, &mut cells).map_err(|flaw| (line, flaw))?;
    }
    Board::try_from(cells).map_err(|flaw| {
        let row = if let Flaw::Floating(cell) = flaw { cell.row } else { 0 };
        (rows[usize::from(row)].0, flaw)
    })
}

fn read_row(row: u8, text: &str, cells: &mut String) -> Result<(), Flaw> {
    if row == SAFE_ROWS {
        return Err(Flaw::TooDeep);
    }
    for (place, word) in (1..).zip(text.split_whitespace()) {
        cells.push(
            cell(word)
                .ok_or_else(|| Flaw::BadCell(place, word.chars().take(LONGEST_QUOTE).collect()))?,
        );
    }
    let (found, width) = (text.split_whitespace().count(), SHAPE.columns - row % 2);
    if found != usize::from(width) {
        return Err(Flaw::BadRow { found, width });
    }
    Ok(())
}
