//! Saves a finished duel: its count and its replay.

use engine::audio::Cue;
use engine::save::{Disk, Format, Saves, Trouble, Warning};
use engine::{Date, World};
use rules::duel::State;
use rules::play::Replay;

use crate::progress::{DuelInfo, Progress, replay_name};

/// A finished duel, and its recording if it has one.
pub struct Finished {
    /// Of its saves, if it has had any.
    pub id: Option<String>,
    pub info: DuelInfo,
    pub state: State,
    pub replay: Option<Replay>,
    pub date: Date,
}

/// It is counted under the storage's lock, in the write that lists its id. So it counts once, even
/// if damage brings its save back or another copy of the app finishes it too.
pub fn record_match(
    saves: &mut Saves,
    Finished { id, info, state, replay, date }: Finished,
    count: impl FnOnce(&mut Progress, &State) + Send + 'static,
) {
    let was_saved = saves.is_saved::<Progress>();
    saves.run(&[Progress::NAME, "replay"], move |disk| {
        let storage = disk.storage.clone();
        disk.kept::<Progress>().catch_up(&*storage);
        let mut is_new = true;
        disk.kept::<Progress>().change(|it| is_new = id.is_none_or(|id| it.mark_counted(id)));
        if !is_new {
            return;
        }
        // The file is written first, so that a kill cannot leave a replay in the list that has none.
        let number = replay.and_then(|replay| write_replay(disk, &replay, was_saved));
        let mut dropped = None;
        disk.kept::<Progress>().change(|progress| {
            count(progress, &state);
            dropped = number.and_then(|number| progress.list_replay(number, info, &state, date));
        });
        disk.save_all();
        if let Some(entry) = dropped.filter(|_| disk.kept::<Progress>().is_saved()) {
            storage.discard(&replay_name(entry.number));
        }
    });
}

/// One that cannot be read is logged, and refused with a sound.
pub fn read_replay(name: &str, world: &mut World) -> Option<Replay> {
    let read = world.saves.storage.read_text(name).and_then(|file| Replay::parse(&file));
    if let Err(error) = &read {
        tracing::warn!("{error}");
        world.play(Cue::REFUSED);
    }
    read.ok()
}

/// Gives the number in the name of its file.
fn write_replay(disk: &mut Disk, replay: &Replay, was_saved: bool) -> Option<u8> {
    let (storage, is_busy) = (disk.storage.clone(), disk.is_busy());
    let progress = disk.kept::<Progress>();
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
