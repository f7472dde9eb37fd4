//! What the app remembers between starts: progress, replays, and the games that are waiting.

use std::rc::Rc;

use serde::Serialize;

use super::duel::Suspended;
use super::progress::{MOST_REPLAYS, Progress, ReplayEntry};
use super::{chess, maze, puzzle};
use crate::assets::{FileError, TextFile};
use crate::play::{Replay, Series};
use crate::save::{Kept, Storage, Trouble};

/// Whatever cannot be written is still remembered until the app ends.
pub struct Saves {
    storage: Rc<dyn Storage>,
    progress: Kept<Progress>,
    duel: Kept<Option<Suspended>>,
    series: Kept<Option<Series>>,
    puzzles: Kept<puzzle::Save>,
    chess: Kept<chess::Save>,
    maze: Kept<maze::Save>,
    /// Yet to be shown.
    trouble: Option<Trouble>,
}

impl Saves {
    pub fn load(storage: Rc<dyn Storage>) -> Self {
        let (progress, duel, series) =
            (Kept::load(&*storage), Kept::load(&*storage), Kept::load(&*storage));
        let (puzzles, chess, maze) =
            (Kept::load(&*storage), Kept::load(&*storage), Kept::load(&*storage));
        let troubles = [
            progress.trouble,
            duel.trouble,
            series.trouble,
            puzzles.trouble,
            chess.trouble,
            maze.trouble,
        ];
        Self {
            storage,
            progress,
            duel,
            series,
            puzzles,
            chess,
            maze,
            trouble: troubles.into_iter().flatten().max(),
        }
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get()
    }

    pub fn suspended(&self) -> Option<&Suspended> {
        self.duel.get().as_ref()
    }

    /// The one that two players on this device have left unfinished.
    pub fn series(&self) -> Option<&Series> {
        self.series.get().as_ref()
    }

    pub fn puzzles(&self) -> &puzzle::Save {
        self.puzzles.get()
    }

    pub fn chess(&self) -> &chess::Save {
        self.chess.get()
    }

    pub fn maze(&self) -> &maze::Save {
        self.maze.get()
    }

    /// For sets that were imported from the command line meanwhile.
    pub fn refresh_puzzles(&mut self) {
        self.puzzles.catch_up(&*self.storage);
    }

    pub fn are_puzzles_saved(&self) -> bool {
        self.puzzles.is_saved()
    }

    /// Whether the slots may hold campaigns that could not be read.
    pub fn is_chess_unread(&self) -> bool {
        matches!(self.chess.trouble, Some(Trouble::Damaged | Trouble::Newer))
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let _turn = self.storage.lock();
        self.progress.change(&*self.storage, change);
        self.flush();
    }

    pub fn change_puzzles(&mut self, change: impl FnOnce(&mut puzzle::Save)) {
        let _turn = self.storage.lock();
        self.puzzles.change(&*self.storage, change);
        self.flush();
    }

    pub fn change_chess(&mut self, change: impl FnOnce(&mut chess::Save)) {
        let _turn = self.storage.lock();
        self.chess.change(&*self.storage, change);
        self.flush();
    }

    pub fn change_maze(&mut self, change: impl FnOnce(&mut maze::Save)) {
        let _turn = self.storage.lock();
        self.maze.change(&*self.storage, change);
        self.flush();
    }

    pub fn set_suspended(&mut self, suspended: Option<Suspended>) {
        self.duel.replace(suspended, |it| it.as_ref().map(|it| it.duel.state().checksum()));
        self.flush();
    }

    pub fn set_series(&mut self, series: Option<Series>) {
        self.series.replace(series, |it| it.as_ref().map(|it| it.duel.state().checksum()));
        self.flush();
    }

    /// Writes what has changed, and whatever could not be written before.
    pub fn flush(&mut self) {
        let storage = &*self.storage;
        let troubles = [
            self.progress.flush(storage),
            self.duel.flush(storage),
            self.series.flush(storage),
            self.puzzles.flush(storage),
            self.chess.flush(storage),
            self.maze.flush(storage),
        ];
        self.trouble = troubles.into_iter().fold(self.trouble, Option::max);
    }

    /// Writes a replay's file, and gives its number. There is one number more than the list is long,
    /// so that a kill before the list is saved leaves every listed replay as it was.
    pub fn write_replay(&mut self, replay: &Replay) -> Option<u8> {
        self.progress.catch_up(&*self.storage);
        let is_listed = |number| self.progress().replays.iter().any(|entry| entry.number == number);
        let number = (1..=MOST_REPLAYS as u8 + 1).find(|&number| !is_listed(number));
        // A newer release's progress lists replays that this one must not replace.
        let number = number.filter(|_| self.progress.trouble != Some(Trouble::Newer))?;
        if let Err(error) = self.write_file(&replay_name(number), replay) {
            tracing::warn!("{error}");
            self.trouble = Some(Trouble::Unwritable);
            return None;
        }
        Some(number)
    }

    pub fn read_replay(&self, entry: &ReplayEntry) -> Result<Replay, FileError> {
        Replay::parse(&self.read_file(&replay_name(entry.number))?)
    }

    /// One that is written once, and so has no envelope and no twin.
    pub(super) fn write_file(&self, name: &str, content: &impl Serialize) -> Result<(), FileError> {
        let text = serde_json::to_string(content).map_err(Into::into);
        let written = text.and_then(|text| self.storage.write(name, &(text + "\n")));
        written.map_err(|error| {
            FileError::whole(
                self.storage.describe(name),
                format_args!("cannot be written: {error}"),
            )
        })
    }

    pub(super) fn read_file(&self, name: &str) -> Result<TextFile, FileError> {
        let place = self.storage.describe(name);
        let bytes = self.storage.read(name).map_err(|error| FileError::whole(&place, error))?;
        let bytes = bytes.ok_or_else(|| FileError::whole(&place, "there is no such file"))?;
        TextFile::from_bytes(place, bytes)
    }

    pub(super) fn remove_file(&self, name: &str) {
        if let Err(error) = self.storage.remove(name) {
            tracing::warn!("{} was not removed: {error}", self.storage.describe(name));
        }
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
