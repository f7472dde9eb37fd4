//! What a damaged save costs a frame.

use std::io;
use std::sync::Mutex;
use std::thread::{self, ThreadId};

use engine::save::Memory;

use super::*;

/// Notes each read, with the thread that made it.
#[derive(Debug, Default)]
struct Watched {
    files: Memory,
    reads: Mutex<Vec<(ThreadId, String)>>,
}

impl Storage for Watched {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.reads.lock().unwrap().push((thread::current().id(), name.into()));
        self.files.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.files.write(name, text)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn is_slow(&self) -> bool {
        true
    }
}

#[test]
fn a_touch_on_a_menu_reads_only_the_damaged_format_and_not_on_the_frame() {
    let storage = Arc::new(Watched::default());
    storage.write("chess-1.json", "{").unwrap();
    let mut host = Headless::new(Launch { storage: storage.clone(), ..launch(None) }).unwrap();
    host.wait(1);
    storage.reads.lock().unwrap().clear();
    ["settings", "back"].into_iter().for_each(|id| host.tap(id).unwrap());
    let (reads, frame) = (storage.reads.lock().unwrap().clone(), thread::current().id());
    assert!(!reads.is_empty());
    assert!(reads.iter().all(|(by, name)| *by != frame && name.starts_with("chess")), "{reads:?}");
}

#[test]
fn the_log_of_a_crash_is_kept_until_a_copy_has_been_taken() {
    use engine::ui::Receipt;
    let launch = Launch { link: Some("reprieve://puzzles".into()), ..launch(None) };
    launch.storage.write(CRASH_LOG, "panicked").unwrap();
    let mut app = App::new(launch, displays()[0]).unwrap();
    for (receipt, is_kept) in
        [(Receipt::Cancelled, true), (Receipt::Failed, true), (Receipt::HandedOver, false)]
    {
        let outline = app.outline_after(&Default::default());
        let share = outline.items.iter().find(|it| it.id.is_some_and(|id| id == "share-log"));
        app.receive(Delivery::Activated(share.unwrap().key));
        assert_eq!(app.take_errands().len(), 1);
        app.receive(Delivery::Shared(receipt));
        if app.report().screen == "exported" {
            app.stack.guard.stand_down();
            app.input(Input::KeyDown(Key::Back));
        }
        assert_eq!(app.launch.storage.read(CRASH_LOG).unwrap().is_some(), is_kept);
        assert_eq!(app.report().screen, if is_kept { "crashed" } else { "puzzles" });
    }
}

#[test]
fn the_notice_that_a_browser_may_erase_saves_does_not_follow_the_player_into_a_game() {
    let mut host = Headless::new(launch(None)).unwrap();
    host.app.receive(Delivery::MayEraseSaves(true));
    ["settings", "haptics", "back"].into_iter().for_each(|id| host.tap(id).unwrap());
    host.app.world.saves.wait();
    host.wait(2);
    assert!(host.app.report().notice.is_some());
    host.tap("play").unwrap();
    assert!(host.app.report().notice.is_none());
}
