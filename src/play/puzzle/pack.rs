//! Levels in the order in which they are played: a shipped pack, or a player's own set.

use std::cell::OnceCell;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::solver::{self, Effort, Rating};
use crate::assets::{FileError, Source, TextFile};
use crate::rules::Phrase;
use crate::rules::puzzle::{Board, LevelSet};

/// The ids of the packs, each of which has the scenery of the arena with its number.
pub const SHIPPED: [&str; 5] = ["plaza", "cemetery", "canals", "desert", "underworld"];
const MOST_MEGABYTES: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub id: String,
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What its stars are saved under: its English name, or else its number.
    pub id: String,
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

pub fn read_level_file(path: &Path) -> Result<TextFile, FileError> {
    TextFile::read_up_to(path, MOST_MEGABYTES)
}

impl Level {
    /// `heading` is `English / Spanish`, or one name for both. `index` counts from 0.
    pub fn new(index: usize, board: Board, heading: Option<&str>) -> Self {
        let name = heading.map(|both| both.split_once('/').unwrap_or((both, both)));
        let name = name.map(|(en, es)| Phrase { en: en.trim().into(), es: es.trim().into() });
        let id = name.as_ref().map_or_else(|| (index + 1).to_string(), |name| name.en.clone());
        Self { id, name, board, par: OnceCell::new() }
    }

    /// One that has not been rated is searched now.
    pub fn par(&self) -> u8 {
        *self.par.get_or_init(|| {
            solver::par(solver::solve(&self.board, Effort::Glance, true).as_deref())
        })
    }
}

impl Pack {
    pub fn of_boards(id: &str, boards: Vec<Board>) -> Self {
        let levels =
            boards.into_iter().enumerate().map(|(index, board)| Level::new(index, board, None));
        Self { id: id.into(), levels: levels.collect() }
    }

    pub fn load_shipped(source: &Source) -> Result<Vec<Self>, FileError> {
        SHIPPED.into_iter().map(|id| Self::load(source, id)).collect()
    }

    /// In the order of its ratings, with any level that has none at the end.
    fn load(source: &Source, id: &str) -> Result<Self, FileError> {
        let file = source.asset(&format!("puzzles/{id}.txt"))?;
        let set = LevelSet::parse(file.text());
        if let Some(problem) = set.problems.first() {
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
        let levels = set.levels.into_iter().enumerate().map(|(index, (board, heading))| {
            let level = Level::new(index, board, heading);
            Level {
                par: rank(&level)
                    .and_then(|rank| Some(rated[rank].rating.as_ref()?.par))
                    .map_or_else(OnceCell::new, OnceCell::from),
                ..level
            }
        });
        let mut levels = Vec::from_iter(levels);
        levels.sort_by_key(|level| rank(level).unwrap_or(usize::MAX));
        Ok(Self { id: id.into(), levels })
    }
}
