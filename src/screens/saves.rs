//! What the app remembers between starts: progress, replays, and the games that are waiting.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::progress::{Billing, MOST_REPLAYS, Progress, ReplayEntry};
use super::{chess, maze};
use crate::assets::{FileError, TextFile};
use crate::play::{Duel, Feats, Replay, Series};
use crate::rules::Invalid;
use crate::save::{self, Format, Loaded, Storage, Trouble};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suspended {
    #[serde(flatten)]
    pub billing: Billing,
    pub duel: Duel,
    /// The player's, so far.
    #[serde(default)]
    pub feats: Feats,
    #[serde(default)]
    pub replay: Option<Replay>,
    /// Whether a new power holds the match for its card. A scenario's never does.
    #[serde(default)]
    pub shows_cards: bool,
}

/// A duel that has ended is saved as `None`, so that its last pause does not come back.
impl Format for Option<Suspended> {
    const NAME: &str = "duel";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        let Some(Suspended { duel, replay, .. }) = self else { return Ok(()) };
        duel.validate().map_err(|fault| fault.under("duel"))?;
        replay
            .iter()
            .try_for_each(|replay| replay.validate().map_err(|fault| fault.under("replay")))
    }
}

impl Format for Option<Series> {
    const NAME: &str = "versus";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), Invalid> {
        self.iter().try_for_each(Series::validate)
    }
}

/// One format's data, and whether its files are behind it.
struct Kept<T> {
    data: T,
    is_unsaved: bool,
    /// What was wrong with its files at the start.
    trouble: Option<Trouble>,
}

impl<T: Format + Default> Kept<T> {
    fn load(storage: &dyn Storage) -> Self {
        let Loaded { data, trouble } = save::load::<T>(storage);
        // The next save also notes that the player has been told.
        Self { data: data.unwrap_or_default(), is_unsaved: trouble.is_some(), trouble }
    }

    fn change(&mut self, change: impl FnOnce(&mut T))
    where
        T: Clone + PartialEq,
    {
        let before = self.data.clone();
        change(&mut self.data);
        self.is_unsaved |= self.data != before;
    }

    fn flush(&mut self, storage: &dyn Storage) -> Option<Trouble> {
        let trouble = self.is_unsaved.then(|| save::save(storage, &self.data).err()).flatten();
        self.is_unsaved = trouble.is_some();
        trouble
    }
}

/// Whatever cannot be written is still remembered until the app ends.
pub struct Saves {
    storage: Rc<dyn Storage>,
    progress: Kept<Progress>,
    duel: Kept<Option<Suspended>>,
    series: Kept<Option<Series>>,
    chess: Kept<chess::Save>,
    maze: Kept<maze::Save>,
    /// Yet to be shown.
    trouble: Option<Trouble>,
}

impl Saves {
    pub fn load(storage: Rc<dyn Storage>) -> Self {
        let (progress, duel, series) =
            (Kept::load(&*storage), Kept::load(&*storage), Kept::load(&*storage));
        let (chess, maze) = (Kept::load(&*storage), Kept::load(&*storage));
        let trouble = progress
            .trouble
            .max(duel.trouble)
            .max(series.trouble)
            .max(chess.trouble)
            .max(maze.trouble);
        Self { storage, progress, duel, series, chess, maze, trouble }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress.data
    }

    pub fn suspended(&self) -> Option<&Suspended> {
        self.duel.data.as_ref()
    }

    /// The one that two players on this device have left unfinished.
    pub fn series(&self) -> Option<&Series> {
        self.series.data.as_ref()
    }

    pub fn chess(&self) -> &chess::Save {
        &self.chess.data
    }

    pub fn maze(&self) -> &maze::Save {
        &self.maze.data
    }

    /// Whether the slots may hold campaigns that could not be read.
    pub fn is_chess_unread(&self) -> bool {
        matches!(self.chess.trouble, Some(Trouble::Damaged | Trouble::Newer))
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.progress.change(change);
        self.flush();
    }

    pub fn change_chess(&mut self, change: impl FnOnce(&mut chess::Save)) {
        self.chess.change(change);
        self.flush();
    }

    pub fn change_maze(&mut self, change: impl FnOnce(&mut maze::Save)) {
        self.maze.change(change);
        self.flush();
    }

    pub fn set_suspended(&mut self, suspended: Option<Suspended>) {
        let state = |it: &Option<Suspended>| it.as_ref().map(|it| it.duel.state().checksum());
        // Lifecycle events repeat, and a second copy of one moment would push out the previous save.
        self.duel.is_unsaved |= state(&suspended) != state(&self.duel.data);
        self.duel.data = suspended;
        self.flush();
    }

    pub fn set_series(&mut self, series: Option<Series>) {
        let state = |it: &Option<Series>| it.as_ref().map(|it| it.duel.state().checksum());
        self.series.is_unsaved |= state(&series) != state(&self.series.data);
        self.series.data = series;
        self.flush();
    }

    /// Writes what has changed, and whatever could not be written before.
    pub fn flush(&mut self) {
        let storage = &*self.storage;
        let troubles = [
            self.progress.flush(storage),
            self.duel.flush(storage),
            self.series.flush(storage),
            self.chess.flush(storage),
            self.maze.flush(storage),
        ];
        self.trouble = troubles.into_iter().fold(self.trouble, Option::max);
    }

    /// Writes a replay's file, and gives its number. There is one number more than the list is long,
    /// so that a kill before the list is saved leaves every listed replay as it was.
    pub fn write_replay(&mut self, replay: &Replay) -> Option<u8> {
        let is_listed = |number| self.progress().replays.iter().any(|entry| entry.number == number);
        let number = (1..=MOST_REPLAYS as u8 + 1).find(|&number| !is_listed(number));
        // A newer release's progress lists replays that this one must not replace.
        let number = number.filter(|_| self.progress.trouble != Some(Trouble::Newer))?;
        let name = replay_name(number);
        let text = serde_json::to_string(replay).map_err(Into::into);
        if let Err(error) = text.and_then(|text| self.storage.write(&name, &(text + "\n"))) {
            tracing::warn!("{} was not saved: {error}", self.storage.describe(&name));
            self.trouble = Some(Trouble::Unwritable);
            return None;
        }
        Some(number)
    }

    pub fn read_replay(&self, entry: &ReplayEntry) -> Result<Replay, FileError> {
        let name = replay_name(entry.number);
        let place = self.storage.describe(&name);
        let bytes = self.storage.read(&name).map_err(|error| FileError::whole(&place, error))?;
        let bytes = bytes.ok_or_else(|| FileError::whole(&place, "there is no such file"))?;
        Replay::parse(&TextFile::from_bytes(place, bytes)?)
    }

    /// Hands a file to the player, and says where it went.
    pub fn export(&self, name: &str, text: &str) -> Option<String> {
        let exported = self.storage.export(name, text);
        exported.inspect_err(|error| tracing::warn!("{name} was not saved: {error}")).ok()
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }
}

fn replay_name(number: u8) -> String {
    format!("replay-{number}.json")
}
