//! What the app remembers between starts: progress, replays, and the games that are waiting.

use std::fs::File;
use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;

use super::duel::Suspended;
use super::progress::{Billing, Progress, ReplayEntry};
use super::{chess, maze, puzzle};
use crate::assets::{FileError, TextFile};
use crate::play::{Replay, Series};
use crate::rules::duel::State;
use crate::save::{Busy, Format, Kept, Storage, Trouble, Warning};

/// How long to wait for another copy of the app to finish a save. One that takes longer is stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
/// The first word in the name of each file that the app writes.
const STEMS: [&str; 10] = [
    "progress", "duel", "versus", "puzzles", "chess", "maze", "replay", "levels", "graphics",
    "reprieve",
];

type Lock = Result<Option<File>, Busy>;

/// Whatever cannot be written is still remembered until the app ends.
pub struct Saves {
    storage: Rc<dyn Storage>,
    progress: Kept<Progress>,
    duel: Kept<Option<Suspended>>,
    series: Kept<Option<Series>>,
    puzzles: Kept<puzzle::Save>,
    chess: Kept<chess::Save>,
    maze: Kept<maze::Save>,
    /// Then the lock is not waited for, or a stuck copy would hold up every save.
    was_busy: bool,
    /// Yet to be shown.
    warning: Option<Warning>,
}

/// A finished duel, and its recording if it has one.
pub struct Finished<'a> {
    pub billing: Billing,
    pub state: &'a State,
    pub replay: Option<&'a Replay>,
}

fn load<T: Format>(storage: &dyn Storage, worst: &mut Option<Warning>) -> Kept<T> {
    let (kept, trouble) = Kept::load(storage);
    *worst = trouble.map(|trouble| Warning { trouble, format: T::NAME }).max(*worst);
    kept
}

fn save<T: Format>(kept: &mut Kept<T>, storage: &dyn Storage, lock: &Lock) -> Option<Warning> {
    let trouble = match lock {
        Ok(_) => kept.save(storage).err(),
        Err(Busy) => Some(Trouble::Busy).filter(|_| !kept.is_saved()),
    };
    trouble.map(|trouble| Warning { trouble, format: T::NAME })
}

impl Saves {
    pub fn load(storage: Rc<dyn Storage>) -> Self {
        storage.sweep(&STEMS);
        let mut warning = None;
        let mut saves = Self {
            progress: load(&*storage, &mut warning),
            duel: load(&*storage, &mut warning),
            series: load(&*storage, &mut warning),
            puzzles: load(&*storage, &mut warning),
            chess: load(&*storage, &mut warning),
            maze: load(&*storage, &mut warning),
            storage,
            was_busy: false,
            warning,
        };
        saves.forget_counted_duel();
        saves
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
        self.chess.is_unread()
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.progress.change(change);
        self.save_for::<Progress>();
    }

    pub fn change_puzzles(&mut self, change: impl FnOnce(&mut puzzle::Save)) {
        self.puzzles.change(change);
        self.save_for::<puzzle::Save>();
    }

    pub fn change_chess(&mut self, change: impl FnOnce(&mut chess::Save)) {
        self.chess.change(change);
        self.save_for::<chess::Save>();
    }

    pub fn change_maze(&mut self, change: impl FnOnce(&mut maze::Save)) {
        self.maze.change(change);
        self.save_for::<maze::Save>();
    }

    pub fn set_suspended(&mut self, suspended: Option<Suspended>) {
        self.duel.replace(suspended, Suspended::moment);
        self.save_for::<Option<Suspended>>();
    }

    pub fn set_series(&mut self, series: Option<Series>) {
        self.series.replace(series, Series::moment);
        self.save_for::<Option<Series>>();
    }

    /// Counts the duel that may be waiting, and forgets it. The same write that counts it marks its
    /// saves as spent, so neither a kill nor damage can bring it back to be counted again.
    pub fn finish_duel(&mut self, finished: Finished, count: impl FnOnce(&mut Progress)) {
        let spent = Vec::from_iter(self.duel.checksums().cloned());
        self.duel.replace(None, Suspended::moment);
        self.record_match(finished, |progress| {
            count(progress);
            progress.counted_duels = spent;
        });
    }

    /// Writes the replay first, so that a kill cannot leave one in the list that has no file.
    pub fn record_match(&mut self, finished: Finished, count: impl FnOnce(&mut Progress)) {
        let lock = self.lock();
        self.progress.catch_up(&*self.storage);
        let Finished { billing, state, replay } = finished;
        let number = replay.and_then(|replay| self.write_replay(replay, &lock));
        let mut dropped = None;
        self.progress.change(|progress| {
            count(progress);
            dropped = number.and_then(|number| progress.list_replay(number, billing, state));
        });
        self.save_all(&lock, |warning| warning.format == Progress::NAME);
        if let Some(entry) = dropped.filter(|_| self.progress.is_saved()) {
            self.remove_file(&replay_name(entry.number));
        }
    }

    /// Takes in what is new in the files, and writes whatever could not be written before.
    pub fn flush(&mut self) {
        let storage = &*self.storage;
        self.progress.catch_up(storage);
        self.duel.catch_up(storage);
        self.series.catch_up(storage);
        self.puzzles.catch_up(storage);
        self.chess.catch_up(storage);
        self.maze.catch_up(storage);
        self.forget_counted_duel();
        // A newer release's file has been told of already, and trying again cannot help.
        self.save_changes(|warning| warning.trouble != Trouble::Newer);
    }

    fn forget_counted_duel(&mut self) {
        let counted = &self.progress.get().counted_duels;
        if self.duel.is_saved() && self.duel.checksums().take(1).any(|it| counted.contains(it)) {
            self.duel.replace(None, Suspended::moment);
        }
    }

    /// Other formats that are unsaved are tried again too, but the player hears only of this one.
    fn save_for<T: Format>(&mut self) {
        self.save_changes(|warning| warning.format == T::NAME);
    }

    fn save_changes(&mut self, is_told: impl Fn(&Warning) -> bool) {
        let is_due = self.progress.wants_saving()
            || self.duel.wants_saving()
            || self.series.wants_saving()
            || self.puzzles.wants_saving()
            || self.chess.wants_saving()
            || self.maze.wants_saving();
        if is_due {
            let lock = self.lock();
            self.save_all(&lock, is_told);
        }
    }

    fn save_all(&mut self, lock: &Lock, is_told: impl Fn(&Warning) -> bool) {
        let storage = &*self.storage;
        let progress = save(&mut self.progress, storage, lock);
        // A duel stays in its file until its result is safe in another.
        let may_save_duel = self.progress.is_saved() || self.duel.get().is_some();
        let warnings = [
            progress,
            may_save_duel.then(|| save(&mut self.duel, storage, lock)).flatten(),
            save(&mut self.series, storage, lock),
            save(&mut self.puzzles, storage, lock),
            save(&mut self.chess, storage, lock),
            save(&mut self.maze, storage, lock),
        ];
        self.warning = warnings.into_iter().flatten().filter(is_told).max().max(self.warning);
    }

    fn lock(&mut self) -> Lock {
        let lock = self.storage.lock(if self.was_busy { Duration::ZERO } else { LOCK_PATIENCE });
        self.was_busy = lock.is_err();
        if self.was_busy {
            let folder = self.storage.describe("");
            tracing::warn!("nothing was saved: {folder}: another copy of the game has it locked");
        }
        lock
    }

    /// Gives the number in the name of its file.
    fn write_replay(&mut self, replay: &Replay, lock: &Lock) -> Option<u8> {
        // Then a list that is on disk, or on its way there, may name files that ours does not.
        let is_unsure = self.progress.is_partial() || !self.progress.is_saved() || lock.is_err();
        let is_free = |&number: &u8| {
            let is_absent = || matches!(self.storage.read(&replay_name(number)), Ok(None));
            self.progress().replays.iter().all(|entry| entry.number != number)
                && (!is_unsure || is_absent())
        };
        let number = (1..=u8::MAX).find(is_free)?;
        if let Err(error) = self.write_file(&replay_name(number), replay) {
            tracing::warn!("{error}");
            self.warning = Some(Warning { trouble: Trouble::Unwritable, format: "replay" });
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

    pub fn take_warning(&mut self) -> Option<Warning> {
        self.warning.take()
    }
}

fn replay_name(number: u8) -> String {
    format!("replay-{number}.json")
}
