//! Which changes under `--assets` restart the game that is running.

use std::fs;
use std::path::Path;

use engine::Source;
use engine::ui::Language;

use super::*;
use crate::embedded;

/// A file, and the start of a line in it whose number the rules use.
const BALANCES: [(&str, &str); 3] = [
    ("balance.toml", "cooldown = "),
    ("maze/balance.toml", "gravity = "),
    ("chess/balance.toml", "easy_capture_percent = "),
];

fn write_changed(folder: &Path, (file, key): (&str, &str)) {
    let text = embedded::source().asset(file).unwrap().text().to_owned();
    let line = text.lines().find(|line| line.starts_with(key)).unwrap();
    let number: u32 = line[key.len()..].split_whitespace().next().unwrap().parse().unwrap();
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text.replacen(line, &format!("{key}{}", number + 1), 1)).unwrap();
}

#[test]
fn a_game_restarts_only_for_its_own_files() {
    for (screen, own) in [(FirstScreen::Duel, BALANCES[0]), (FirstScreen::Level, BALANCES[1])] {
        for changed in BALANCES {
            let folder = tempfile::tempdir().unwrap();
            let source = Source { folder: Some(folder.path().into()), ..embedded::source() };
            let launch = Launch { source, screen: Some(screen), ..launch(None) };
            let mut host = Headless::new(launch).unwrap();
            host.wait(200);
            let game = |host: &Headless| serde_json::to_value(host.app.report().game).unwrap();
            let before = game(&host);
            write_changed(folder.path(), changed);
            host.app.adopt(Content::load(host.app.launch(), Language::ENGLISH).unwrap());
            assert_eq!(game(&host) != before, changed == own, "{screen:?}, {changed:?}");
        }
    }
}
