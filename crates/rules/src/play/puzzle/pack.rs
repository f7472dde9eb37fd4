//! Levels in the order in which they are played: a shipped pack, or a player's own set.

use std::cell::OnceCell;

use common::{Assets, FileError, Phrase};
use serde::{Deserialize, Serialize};

use super::solver::{self, Effort, Rating};
use crate::puzzle::{Board, Entry, LevelSet};

/// The ids of the packs, each of which has the scenery of the arena with its number.
pub const SHIPPED: [&str; 5] = ["plaza", "cemetery", "canals", "desert", "underworld"];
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
    par: OnceCell<u8>,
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
        let cut = |name: &str| name.trim().chars().take(LONGEST_NAME).collect();
        let name = heading.map(|both| both.split_once(" / ").unwrap_or((both, both)));
        let name = name.map(|(en, es)| Phrase { en: cut(en), es: cut(es) });
        let level = Self { id: String::new(), number, name, board, par: OnceCell::new() };
        Self { id: level.label(), ..level }
    }

    pub fn of_entry(entry: &Entry) -> Self {
        Self::new(entry.number, entry.heading.as_deref(), entry.board.clone())
    }

    /// Its English name, or else its number.
    pub fn label(&self) -> String {
        self.name.as_ref().map_or_else(|| self.number.to_string(), |name| name.en.clone())
    }

    /// One that has not been rated is searched now.
    pub fn par(&self) -> u8 {
        *self.par.get_or_init(|| {
            solver::par(solver::solve(&self.board, Effort::Glance, true).as_deref())
        })
    }
}

impl Pack {
    /// A player's own set.
    pub fn imported(id: &str, levels: impl IntoIterator<Item = Level>) -> Self {
        let keyed = |(level, place): (Level, usize)| Level { id: place.to_string(), ..level };
        Self { id: id.into(), levels: levels.into_iter().zip(1..).map(keyed).collect() }
    }

    pub fn load_shipped(source: &dyn Assets) -> Result<Vec<Self>, FileError> {
        SHIPPED.into_iter().map(|id| Self::load(source, id)).collect()
    }

    /// In the order of its ratings, with any level that has none at the end.
    fn load(source: &dyn Assets, id: &str) -> Result<Self, FileError> {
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
        let levels = set.levels.iter().map(Level::of_entry).map(|level| Level {
            par: rank(&level)
                .and_then(|rank| Some(rated[rank].rating.as_ref()?.par))
                .map_or_else(OnceCell::new, OnceCell::from),
            ..level
        });
        let mut levels = Vec::from_iter(levels);
        levels.sort_by_key(|level| rank(level).unwrap_or(usize::MAX));
        levels.iter_mut().zip(1..).for_each(|(level, number)| level.number = number);
        Ok(Self { id: id.into(), levels })
    }
}
