//! Every kind of file that the app reads, cut short, corrupted and oversized.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use engine::Source;
use engine::save::{Memory, Storage};

use super::endurance::poke;
use super::*;
use crate::embedded;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] })
        .collect()
}

/// A changed digit is the damage that is likeliest to get past a parser.
fn damaged(whole: &[u8], chance: &mut Rng) -> [Vec<u8>; 4] {
    let (mut flipped, mut misread) = (whole.to_vec(), whole.to_vec());
    flipped[chance.below(whole.len() as u32) as usize] ^= 1 << chance.below(8);
    if let Some(digit) = chance.pick((0..whole.len()).filter(|&it| whole[it].is_ascii_digit())) {
        misread.splice(digit..=digit, *b"909");
    }
    [
        whole[..chance.below(whole.len() as u32) as usize].to_vec(),
        flipped,
        misread,
        whole.repeat((5 << 20) / whole.len()),
    ]
}

fn play_a_little(launch: Launch, chance: &mut Rng) -> Result<(), FileError> {
    let mut host = Headless::new(launch)?;
    (0..200).for_each(|_| poke(&mut host, chance));
    Ok(())
}

#[test]
fn a_damaged_asset_or_scenario_is_refused_or_plays() {
    let (root, mut chance, mut refused) =
        (Path::new(env!("CARGO_MANIFEST_DIR")), Rng::new(5, "damage", 0), 0);
    for (name, screen) in [
        ("assets/balance.toml", FirstScreen::Duel),
        ("assets/locales/en/app.ftl", FirstScreen::Title),
        ("assets/art/icons/pause.svg", FirstScreen::Duel),
        ("assets/music/title.toml", FirstScreen::Title),
        ("assets/puzzles/plaza.txt", FirstScreen::Puzzle),
        ("assets/puzzles/plaza.jsonl", FirstScreen::Puzzle),
        ("assets/maze/levels/test-room.tmx", FirstScreen::Level),
        ("scenarios/powers.json", FirstScreen::Duel),
    ]
    .map(|(name, screen)| (root.join(name), screen))
    .into_iter()
    .chain(
        files_under(&root.join("assets/chess"))
            .into_iter()
            .map(|path| (path, FirstScreen::Chapter1)),
    )
    .chain(
        files_under(&root.join("assets/maze"))
            .into_iter()
            .filter(|it| it.extension().unwrap() == "toml")
            .map(|it| (it, FirstScreen::Level)),
    ) {
        for bytes in damaged(&fs::read(&name).unwrap(), &mut chance) {
            let folder = tempfile::tempdir().unwrap();
            let (path, assets) = (
                folder.path().join(name.strip_prefix(root).unwrap()),
                folder.path().join("assets"),
            );
            [path.parent().unwrap(), &assets]
                .map(fs::create_dir_all)
                .into_iter()
                .for_each(Result::unwrap);
            fs::write(&path, &bytes).unwrap();
            let (scenario, source) = (
                Some(path.clone()).filter(|it| !it.starts_with(&assets)),
                Source { folder: Some(assets), ..embedded::source() },
            );
            let outcome = play_a_little(
                Launch { source, scenario, screen: Some(screen), ..launch(None) },
                &mut chance,
            );
            if bytes.len() > 4 << 20 {
                let message = outcome.clone().unwrap_err().to_string();
                assert!(
                    message.contains("too large")
                        && message.contains(path.file_name().unwrap().to_str().unwrap()),
                    "{message}"
                );
            }
            refused += u32::from(outcome.is_err());
        }
    }
    assert!(refused > 24, "{refused}");
}

#[test]
fn a_damaged_save_of_any_format_never_stops_the_app_and_is_never_overwritten() {
    let (fixtures, mut chance) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"), Rng::new(6, "damage", 0));
    for (folder, name, screen) in [
        ("saves-1-ladder", "duel-1.json", FirstScreen::Title),
        ("versus-1", "progress-1.json", FirstScreen::Ladder),
        ("versus-1", "versus-1.json", FirstScreen::Versus),
        ("puzzles-1", "puzzles-1.json", FirstScreen::Puzzles),
        ("puzzles-3", "drafts-1.json", FirstScreen::Editor),
        ("chess-1", "chess-1.json", FirstScreen::Chess),
        ("maze-1", "maze-1.json", FirstScreen::Platformer),
    ] {
        for bytes in damaged(&fs::read(fixtures.join(folder).join(name)).unwrap(), &mut chance) {
            let storage = Arc::new(Memory::default());
            storage.files().insert(name.into(), bytes.clone());
            assert!(open_saves(storage.clone()).take_warnings().len() == 1, "{name}");
            play_a_little(
                Launch { storage: storage.clone(), screen: Some(screen), ..launch(None) },
                &mut chance,
            )
            .unwrap();
            assert!(storage.read(name).unwrap() == Some(bytes), "{name}");
        }
    }
}
