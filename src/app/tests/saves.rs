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
