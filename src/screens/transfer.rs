//! Exporting all progress, and the question before an import replaces it.

use bubbles::progress::Progress;
use common::TextFile;
use engine::save::{Backup, BackupError, MOST_BACKUP_MEGABYTES};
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
    let stars = |progress: &Progress| progress.stars.into_iter().map(u32::from).sum::<u32>();
    let sentences = [
        Message::new("backup-date").name(&world.words.get(Message::new("date").date(backup.date))),
        Message::new("backup-its-stars").count(backup.get().map_or(0, stars)),
        Message::new("backup-own-stars").count(stars(world.saves.get())),
        Message::new("backup-replaces"),
    ];
    Card::new("restore", "backup-question", sentences.map(|it| world.words.get(it)).join(" "))
        .with_button("keep-mine", Art::BACK_ICON, |_| Transition::Pop)
        .with_button("restore", Art::OPEN_ICON, move |world| restore(&backup, world))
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
