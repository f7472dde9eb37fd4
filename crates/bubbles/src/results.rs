//! Saves a finished duel: its count, its replay, and the end of its wait.

use common::FileError;
use engine::save::{Disk, Format, Saves, Trouble, Warning};
use rules::duel::State;
use rules::play::Replay;

use crate::progress::{DuelInfo, Progress, ReplayEntry};
use crate::waiting::WaitingDuel;

/// A finished duel, and its recording if it has one.
pub struct Finished<'a> {
    pub info: DuelInfo,
    pub state: &'a State,
    pub replay: Option<&'a Replay>,
}

/// Counts the duel that may be waiting, and forgets it. The same write that counts it marks its
/// saves as spent, so neither a kill nor damage can bring it back to be counted again.
pub fn finish_duel(saves: &mut Saves, finished: Finished, count: impl FnOnce(&mut Progress)) {
    saves.change_quietly(|waiting: &mut WaitingDuel| waiting.0 = None);
    saves.run(Progress::NAME, |disk| {
        let spent = Vec::from_iter(disk.kept::<WaitingDuel>().checksums().cloned());
        disk.kept::<Progress>().change(|progress| progress.counted_duels = spent);
    });
    record_match(saves, finished, count);
}

pub fn record_match(saves: &mut Saves, finished: Finished, count: impl FnOnce(&mut Progress)) {
    let was_saved = saves.is_saved::<Progress>();
    saves.change(count);
    let Finished { info, state, replay: Some(replay) } = finished else { return };
    let (state, replay) = (state.clone(), replay.clone());
    // The file is written first, so that a kill cannot leave a replay in the list that has none.
    saves.run("replay", move |disk| {
        let Some(number) = write_replay(disk, &replay, was_saved) else { return };
        let mut dropped = None;
        disk.kept::<Progress>().change(|it| dropped = it.list_replay(number, info, &state));
        disk.save_all();
        if let Some(entry) = dropped.filter(|_| disk.kept::<Progress>().is_saved()) {
            disk.storage.discard(&replay_name(entry.number));
        }
    });
}

pub fn read_replay(saves: &Saves, entry: &ReplayEntry) -> Result<Replay, FileError> {
    Replay::parse(&saves.storage.read_text(&replay_name(entry.number))?)
}

/// Gives the number in the name of its file.
fn write_replay(disk: &mut Disk, replay: &Replay, was_saved: bool) -> Option<u8> {
    let (storage, is_busy) = (disk.storage.clone(), disk.is_busy());
    let progress = disk.kept::<Progress>();
    progress.catch_up(&*storage);
    // Then a list that is on disk, or on its way there, may name files that ours does not.
    let is_unsure = progress.is_partial() || !was_saved || is_busy;
    let is_free = |&number: &u8| {
        progress.get().replays.iter().all(|entry| entry.number != number)
            && (!is_unsure || matches!(storage.read(&replay_name(number)), Ok(None)))
    };
    let number = (1..=u8::MAX).find(is_free)?;
    if let Err(error) = storage.write_json(&replay_name(number), replay) {
        tracing::warn!("{error}");
        disk.warnings.push(Warning { trouble: Trouble::Unwritable, format: "replay" });
        return None;
    }
    Some(number)
}

fn replay_name(number: u8) -> String {
    format!("replay-{number}.json")
}
