//! Exporting all progress, and the question before an import replaces it.

use bubbles::duel::internet::Accounts;
use bubbles::modes::{Descent, Records, WaitingDaily};
use bubbles::progress::Progress;
use common::TextFile;
use engine::save::{Backup, BackupError, Format, MOST_BACKUP_MEGABYTES, Saves};
use engine::ui::{Art, Errand, Message};
use engine::{AppRoute, Preferences, Transition, World};

use super::Card;

pub(super) fn export(world: &mut World) -> Transition {
    let today = world.today();
    match Backup::export(&mut world.saves, today) {
        Ok(file) => {
            world.ask(Errand::ShareFile(file));
            Transition::Stay
        }
        Err(error) => Transition::push(failure("exported", "export-failed", &error, world)),
    }
}

pub fn offer_import(file: &TextFile, world: &World) -> Card {
    let backup = match Backup::open(file, &world.saves) {
        Ok(backup) => backup,
        Err(error) => return failure("imported", "import-failed", &error, world),
    };
    let words = &world.words;
    let losses = Vec::from_iter(losses(&backup, &world.saves).map(|key| words.get(key)));
    let sentences = [
        Some(Message::new("backup-date").name(&words.get(Message::new("date").date(backup.date)))),
        Some(Message::new("backup-replaces")),
        (!losses.is_empty()).then(|| Message::new("backup-losses").name(&losses.join(", "))),
    ];
    let sentences = Vec::from_iter(sentences.into_iter().flatten().map(|it| words.get(it)));
    Card::new("restore", "backup-question", sentences.join(" "))
        .with_button("keep-mine", Art::BACK_ICON, |_| Transition::Pop)
        .with_button("restore", Art::OPEN_ICON, move |world| restore(&backup, world))
}

/// The names of the games in which this device has something that the backup lacks.
fn losses(backup: &Backup, saves: &Saves) -> impl Iterator<Item = &'static str> {
    fn loses<T: Format>(backup: &Backup, saves: &Saves, is_ahead: fn(&T, &T) -> bool) -> bool {
        backup.get().is_some_and(|theirs| is_ahead(saves.get(), theirs))
    }
    let has_more_stars = |own: &Progress, theirs: &Progress| {
        own.stars.iter().zip(theirs.stars).any(|(&own, theirs)| own > theirs)
    };
    let has_attempt = |own: &WaitingDaily, theirs: &WaitingDaily| {
        own.0.as_ref().is_some_and(|(attempt, _)| attempt.is_first) && own != theirs
    };
    let games = [
        loses(backup, saves, has_more_stars).then_some("ladder"),
        loses(backup, saves, Records::has_better_game_than).then_some("endless"),
        (loses(backup, saves, Records::has_more_days_than) || loses(backup, saves, has_attempt))
            .then_some("daily"),
        loses(backup, saves, Descent::is_ahead_of).then_some("descent"),
        loses(backup, saves, Records::has_more_awards_than).then_some("awards"),
        loses(backup, saves, Accounts::knows_more_servers_than).then_some("internet"),
        (loses(backup, saves, bubbles::puzzle::Save::is_ahead_of)
            || loses(backup, saves, bubbles::puzzle::Drafts::is_ahead_of))
        .then_some("puzzles"),
        loses(backup, saves, chess::Save::is_ahead_of).then_some("chess"),
        loses(backup, saves, maze::Save::is_ahead_of).then_some("platformer"),
    ];
    games.into_iter().flatten()
}

fn restore(backup: &Backup, world: &mut World) -> Transition {
    if let Err(error) = backup.restore(&mut world.saves) {
        return Transition::Swap(Box::new(failure("imported", "import-failed", &error, world)));
    }
    let language = world.saves.get::<Preferences>().language;
    world.words.language = language.unwrap_or(world.words.language);
    // Any game that is open belongs to the progress that is gone.
    Transition::go_over(Restored, AppRoute::Title)
}

struct Restored;

impl engine::Route for Restored {
    fn open(self: Box<Self>, world: &mut World) -> Box<dyn engine::Screen> {
        Box::new(
            Card::new("restored", "backup-restored", world.words.get("backup-welcome")).with_done(),
        )
    }
}

fn failure(name: &'static str, heading: &'static str, error: &BackupError, world: &World) -> Card {
    tracing::warn!("{}: {error}", world.words.get(heading));
    let why = match error {
        BackupError::Damaged(_) => "backup-damaged".into(),
        BackupError::Newer => "backup-newer".into(),
        BackupError::TooLarge => {
            Message::new("backup-too-large").count(MOST_BACKUP_MEGABYTES as u32)
        }
        BackupError::Storage(_) => "backup-unsaved".into(),
    };
    Card::new(name, heading, world.words.get(why)).with_done()
}
