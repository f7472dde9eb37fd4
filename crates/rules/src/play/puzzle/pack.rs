//! Levels in the order in which they are played: a shipped pack, or a player's own set.

use std::cell::OnceCell;

use common::{Assets, FileError, Phrase};
use serde::{Deserialize, Serialize};

use super::rating::{self, Rating};
use super::solver::{Effort, Shot, solve};
use crate::puzzle::{Board, Entry, LevelSet, Outcome, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shipped {
    pub id: &'static str,
    /// The number of the arena whose scenery it has.
    pub arena: u8,
    /// Whether it brings in new pieces, and so keeps its file's order. Others go from easy to hard.
    pub teaches: bool,
}

pub const SHIPPED: [Shipped; 10] = {
    const fn pack(id: &'static str, arena: u8, teaches: bool) -> Shipped {
        Shipped { id, arena, teaches }
    }
    [
        pack("plaza", 1, false),
        pack("cemetery", 2, false),
        pack("canals", 3, false),
        pack("desert", 4, false),
        pack("underworld", 5, false),
        pack("cages", 2, true),
        pack("locks", 1, true),
        pack("mine", 5, true),
        pack("frost", 3, true),
        pack("thorns", 4, true),
    ]
};
/// In characters. A longer name would be too small to read.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub id: String,
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What its stars are saved under. For a shipped level it is the [`label`](Self::label). For a
    /// player's it is the place among the playable ones, which no renaming changes.
    pub id: String,
    /// As it is shown. A player's level keeps the number that it has in its file.
    pub number: usize,
    pub name: Option<Phrase>,
    pub board: Board,
    /// From its rating, which may be older than the board.
    rated_way: Vec<Shot>,
    solution: OnceCell<Option<Vec<Shot>>>,
}

/// A line of `reprieve levels solve`, and of a pack's `.jsonl`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Rated {
    pub name: String,
    /// `None` if no solution was found.
    #[serde(flatten)]
    pub rating: Option<Rating>,
}

impl Level {
    /// `heading` is `English / Spanish`, or one name for both.
    pub fn new(number: usize, heading: Option<&str>, board: Board) -> Self {
        let cut = |name: &str| elided(name.trim(), LONGEST_NAME);
        let name = heading.map(|both| both.split_once(" / ").unwrap_or((both, both)));
        let name = name.map(|(en, es)| Phrase { en: cut(en), es: cut(es) });
        let (id, rated_way, solution) = Default::default();
        let level = Self { id, number, name, board, rated_way, solution };
        Self { id: level.label(), ..level }
    }

    pub fn of_entry(entry: &Entry) -> Self {
        Self::new(entry.number, entry.heading.as_deref(), entry.board.clone())
    }

    /// Its English name, or else its number.
    pub fn label(&self) -> String {
        self.name.as_ref().map_or_else(|| self.number.to_string(), |name| name.en.clone())
    }

    /// With a way to win it that has been found already.
    pub fn solved_by(self, rated_way: Vec<Shot>) -> Self {
        Self { rated_way, ..self }
    }

    /// A level that has not been rated, or has changed since, is searched now.
    pub fn solution(&self) -> Option<&[Shot]> {
        let find = || {
            let end =
                self.rated_way.iter().fold(Puzzle::new(&self.board), |it, shot| shot.taken(&it));
            match end.outcome() {
                Some(Outcome::Cleared) => Some(self.rated_way[..end.shots().into()].to_vec()),
                _ => solve(&self.board, Effort::Glance),
            }
        };
        self.solution.get_or_init(find).as_deref()
    }

    /// `None` if no solution is known.
    pub fn par(&self) -> Option<u8> {
        self.solution().map(|way| rating::par(&self.board, way))
    }
}

/// In at most `most` characters, of which the last is an ellipsis if any are left out.
pub fn elided(text: &str, most: usize) -> String {
    match text.chars().count() > most {
        true => format!("{}…", String::from_iter(text.chars().take(most - 1)).trim_end()),
        false => text.into(),
    }
}

impl Pack {
    /// A player's own set.
    pub fn imported(id: &str, levels: impl IntoIterator<Item = Level>) -> Self {
        let keyed = |(level, place): (Level, usize)| Level { id: place.to_string(), ..level };
        Self { id: id.into(), levels: levels.into_iter().zip(1..).map(keyed).collect() }
    }

    pub fn load_shipped(source: &dyn Assets) -> Result<Vec<Self>, FileError> {
        SHIPPED.into_iter().map(|pack| Self::load(source, pack)).collect()
    }

    /// Unless it teaches, in the order of its ratings, with any level that has none at the end.
    fn load(source: &dyn Assets, Shipped { id, teaches, .. }: Shipped) -> Result<Self, FileError> {
        let file = source.asset(&format!("puzzles/{id}.txt"))?;
        let set = LevelSet::parse(file.text());
        if let Some(problem) = set.problems.listed.first() {
            return Err(FileError::whole(&file.name, problem));
        } else if set.levels.is_empty() {
            return Err(FileError::whole(&file.name, "it has no levels"));
        }
        let ratings = source.asset(&format!("puzzles/{id}.jsonl"))?;
        let lines = serde_json::Deserializer::from_str(ratings.text()).into_iter();
        let rated: Vec<Rated> = lines
            .collect::<Result<_, _>>()
            .map_err(|error| FileError::whole(&ratings.name, error))?;
        let rank = |level: &Level| rated.iter().position(|it| it.name == level.id);
        let mut levels = Vec::from_iter(set.levels.iter().map(Level::of_entry).map(|level| {
            let rating = rank(&level).and_then(|rank| rated[rank].rating.as_ref());
            level.solved_by(rating.map(|it| it.solution.clone()).unwrap_or_default())
        }));
        if !teaches {
            levels.sort_by_key(|level| rank(level).unwrap_or(usize::MAX));
        }
        levels.iter_mut().zip(1..).for_each(|(level, number)| level.number = number);
        Ok(Self { id: id.into(), levels })
    }
}
