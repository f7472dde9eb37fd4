//! Notices when a file that the app was loaded from is saved.

use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

/// An editor may save in several steps, so a change counts once all has been quiet for this long.
const QUIET: Duration = Duration::from_millis(80);

pub(super) struct Watch {
    watcher: Option<RecommendedWatcher>,
    changes: Receiver<Instant>,
    latest: Option<Instant>,
}

impl Watch {
    pub fn new(paths: &[PathBuf]) -> Self {
        let (sender, changes) = mpsc::channel();
        let paths: Vec<PathBuf> = paths.iter().filter_map(|it| plain(it)).collect();
        let watcher = (!paths.is_empty()).then(|| watch(paths, sender)).transpose();
        let watcher = watcher.inspect_err(|error| tracing::warn!("nothing will reload: {error}"));
        Self { watcher: watcher.ok().flatten(), changes, latest: None }
    }

    /// While it is, [`has_changed`](Self::has_changed) has to be asked now and then.
    pub fn is_active(&self) -> bool {
        self.watcher.is_some()
    }

    /// True once for each burst of changes.
    pub fn has_changed(&mut self) -> bool {
        self.latest = self.changes.try_iter().last().or(self.latest);
        self.latest.take_if(|latest| latest.elapsed() >= QUIET).is_some()
    }
}

/// With no `..`, since a folder that is watched under two names is reported under only one.
/// The file itself need not exist yet.
fn plain(path: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return path.canonicalize().ok();
    }
    Some(path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

fn watch(paths: Vec<PathBuf>, sender: mpsc::Sender<Instant>) -> notify::Result<RecommendedWatcher> {
    let wanted = paths.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_wanted = |path: &PathBuf| wanted.iter().any(|wanted| path.starts_with(wanted));
        // Reloading reads the files, which must not set off another reload.
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_wanted)) {
            _ = sender.send(Instant::now());
        }
    })?;
    // Editors save by replacing a file, so it is the file's folder that is watched. That comes
    // first, lest it narrow the watch on a folder of assets.
    for folder in paths.iter().filter(|path| !path.is_dir()).filter_map(|path| path.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    for folder in paths.iter().filter(|path| path.is_dir()) {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }
    Ok(watcher)
}
