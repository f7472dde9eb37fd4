//! Reads Frozen Bubble's level files, in which the shipped packs are written too, and files of codes.

use std::fmt;

use super::board::LevelError;
use super::row::{self, Row};
use super::{Board, SAFE_ROWS, SHOT_LIMITS, Sketch, code};
use crate::field::Cell;

/// Of faults, and of warnings. More would bury the first, which is the one to mend.
const MOST_LISTED: usize = 1000;
/// In characters. It holds a name in two languages.
const LONGEST_HEADING: usize = 100;

#[derive(Debug, Default)]
pub struct LevelSet {
    /// Those that can be played.
    pub levels: Vec<Entry>,
    /// The first fault of each of the others.
    pub problems: Diagnostics<LevelError>,
    pub warnings: Diagnostics<LevelWarning>,
    /// Whether the text was read for its codes, and not for rows.
    pub is_codes: bool,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Its place in the file, from 1. Levels with faults count too.
    pub number: usize,
    /// The text of the `#` line above it.
    pub heading: Option<String>,
    pub board: Board,
    /// Each row is written in full and nothing floats. Only such levels are in a set of version 1.
    pub is_regular: bool,
}

/// What is read, though it may be a slip.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelWarning {
    #[error(
        "this is no row of cells, so it is passed over as a title; to name a level, put # before it"
    )]
    Title,
    #[error("the row's length is {found}, not {width}; it is read from the left")]
    Length { found: usize, width: usize },
    #[error("cell {0} is {1:?}, which is read as {2}")]
    Spelling(usize, String, char),
    #[error("cell {} is a floating bubble; it will fall at the first pop", .0.column + 1)]
    Floating(Cell),
    #[error("the level goes on under this comment; a blank line starts the next")]
    Comment,
    #[error("the text has codes, so its rows of cells are passed over; put them in another file")]
    Rows,
}

#[derive(Debug)]
pub struct Diagnostics<T> {
    pub listed: Vec<Diagnostic<T>>,
    pub unlisted: usize,
}

/// The level and the line count from 1, as they stand in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic<T> {
    pub level: usize,
    pub heading: Option<String>,
    pub line: usize,
    pub cause: T,
}

impl<T: fmt::Display> fmt::Display for Diagnostic<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "level {}, line {}: {}", self.level, self.line, self.cause)?;
        self.heading.iter().try_for_each(|heading| write!(formatter, " (in {heading:?})"))
    }
}

impl<T> Default for Diagnostics<T> {
    fn default() -> Self {
        Self { listed: Vec::new(), unlisted: 0 }
    }
}

impl<T> Diagnostics<T> {
    pub fn count(&self) -> usize {
        self.listed.len() + self.unlisted
    }

    fn add(&mut self, level: usize, heading: &Option<String>, (line, cause): (usize, T)) {
        if self.listed.len() == MOST_LISTED {
            self.unlisted += 1;
        } else {
            self.listed.push(Diagnostic { level, heading: heading.clone(), line, cause });
        }
    }
}

/// The lines of one level, each with its number.
#[derive(Default)]
struct Paragraph<'a> {
    heading: Option<String>,
    rows: Vec<(usize, &'a str)>,
    /// The figures of its `shots` lines.
    limits: Vec<(usize, &'a str)>,
    /// The first that has rows both above and below it.
    inner_comment: Option<usize>,
}

impl LevelSet {
    pub fn parse(text: &str) -> Self {
        let (rows, codes) = (Self::of_rows(text), code::find_all(lines(text)));
        let is_comment = Vec::from_iter(lines(text).map(|line| line.starts_with('#')));
        let is_whole =
            |(line, level): &(usize, code::Decoded)| level.is_ok() && !is_comment[line - 1];
        if codes.is_empty() || !(rows.levels.is_empty() || codes.iter().any(is_whole)) {
            return rows;
        }
        let mut set = Self { is_codes: true, ..Self::default() };
        for (number, (line, level)) in (1..).zip(codes) {
            match level {
                Ok((board, heading)) => {
                    let heading = heading.as_deref().and_then(tidy_heading);
                    set.levels.push(Entry { number, heading, board, is_regular: true });
                }
                Err(error) => set.problems.add(number, &None, (line, error)),
            }
        }
        let is_row = |line| Row::parse(0, line).is_ok_and(|row| row.written == row.tiles.len());
        if let Some(index) = lines(text).position(is_row) {
            set.warnings.add(1, &None, (index + 1, LevelWarning::Rows));
        }
        set
    }

    fn of_rows(text: &str) -> Self {
        let (mut set, mut level) = (Self::default(), Paragraph::default());
        let (mut heading, mut comment, mut has_begun) = (None, None, false);
        let mut lines = (1..).zip(lines(text).chain([""])).peekable();
        while let Some((number, line)) = lines.next() {
            let following = lines.peek().map_or("", |&(_, text)| text);
            if line.starts_with('#') {
                (heading, comment) =
                    (tidy_heading(line.trim_start_matches('#')).or(heading), Some(number));
            } else if let Some(figure) = row::shot_limit_in(line) {
                level.limits.push((number, figure));
            } else if line.is_empty() {
                // Like a heading, a limit may stand apart above its level.
                if !level.rows.is_empty() {
                    set.add(std::mem::take(&mut level));
                }
            } else if !has_begun && row::is_title(line, following) {
                set.warnings.add(1, &None, (number, LevelWarning::Title));
            } else {
                let (heading, comment) = (heading.take(), comment.take());
                if level.rows.is_empty() {
                    level.heading = heading;
                } else {
                    level.inner_comment = level.inner_comment.or(comment);
                }
                level.rows.push((number, line));
                has_begun = true;
            }
        }
        set
    }

    fn add(&mut self, Paragraph { heading, rows, limits, inner_comment }: Paragraph) {
        let number = self.levels.len() + self.problems.count() + 1;
        match read_limit(&limits).and_then(|limit| read_board(&rows, limit)) {
            Ok((board, warning)) => {
                let is_regular = warning.is_none() && rows.len() <= SAFE_ROWS.into();
                if let Some(warning) =
                    inner_comment.map(|line| (line, LevelWarning::Comment)).or(warning)
                {
                    self.warnings.add(number, &heading, warning);
                }
                self.levels.push(Entry { number, heading, board, is_regular });
            }
            Err((line, LevelError::BadCell(place, word))) if starts_with_name(&rows) => {
                self.problems.add(number, &heading, (line, LevelError::BareName(place, word)));
            }
            Err(error) => self.problems.add(number, &heading, error),
        }
    }
}

/// A lone CR ends a line, but CRs beside an LF are part of that one ending.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split('\n').enumerate().map(|(index, piece)| {
        if index == 0 { piece.trim_end_matches('\r') } else { piece.trim_matches('\r') }
    });
    // Files that were joined together have a byte-order mark where each began.
    pieces
        .flat_map(|piece| piece.split('\r'))
        .map(|line| line.trim_start_matches('\u{feff}').trim())
}

/// A bare `#`, or a rule such as `# -----`, names nothing.
fn tidy_heading(text: &str) -> Option<String> {
    let text = text.trim().chars().take(LONGEST_HEADING);
    let text = String::from_iter(
        text.map(|it| if it.is_control() || it.is_whitespace() { ' ' } else { it }),
    );
    text.contains(|it| !"#-=*_~ ".contains(it)).then(|| text.trim().into())
}

/// Something about a line, with its number.
type At<T> = (usize, T);

/// A row with a slip in it must not get the advice, since a `#` would hide the row and not mend it.
fn starts_with_name(rows: &[At<&str>]) -> bool {
    let [first, second] = [0, 1].map(|index| rows.get(index).map_or("", |row| row.1));
    let has_word = first.split(|it: char| !it.is_alphabetic()).any(|it| it.chars().count() > 1);
    has_word && Row::parse(0, first).is_err() && row::is_title(first, second)
}

fn read_limit(figures: &[At<&str>]) -> Result<Option<u8>, At<LevelError>> {
    match figures {
        [] => Ok(None),
        [(_, figure)] if figure.parse().is_ok_and(|it| SHOT_LIMITS.contains(&it)) => {
            Ok(figure.parse().ok())
        }
        [.., (line, _)] => Err((*line, LevelError::BadLimit)),
    }
}

/// With the first thing about it that is odd.
fn read_board(
    rows: &[At<&str>],
    shot_limit: Option<u8>,
) -> Result<(Board, Option<At<LevelWarning>>), At<LevelError>> {
    let (mut tiles, mut warning) = (Vec::new(), None);
    for (index, &(line, text)) in rows.iter().enumerate() {
        let row = Row::parse(index, text).map_err(|error| (line, error))?;
        let (found, width) = (row.written, row.tiles.len());
        let length = (found != width).then_some(LevelWarning::Length { found, width });
        let spelling = row
            .misspelt
            .map(|(place, word, cell)| LevelWarning::Spelling(place, word.into(), cell));
        warning = warning.or(spelling.or(length).map(|it| (line, it)));
        tiles.extend(row.tiles);
    }
    let sketch = Sketch::new(tiles, shot_limit).ok_or(LevelError::TooDeep);
    let board = sketch.and_then(Board::try_from).map_err(|error| (rows[0].0, error))?;
    let field = board.field();
    let floating = field.loose(field.occupied()).iter().next();
    Ok((
        board,
        warning
            .or(floating.map(|cell| (rows[usize::from(cell.row)].0, LevelWarning::Floating(cell)))),
    ))
}
