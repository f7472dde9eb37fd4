//! Holds the source to the layering of docs/architecture.md.

use std::fs;
use std::path::Path;

/// A module may import only those after it.
const LAYERS: [&str; 12] = [
    "cli", "platform", "app", "screens", "play", "ui", "save", "net", "audio", "render", "assets",
    "rules",
];

/// The path and the code, without comments, of each file of a module that is not a test.
pub fn sources(module: &str) -> Vec<(String, String)> {
    fn walk(folder: &Path, found: &mut Vec<(String, String)>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.file_stem().unwrap() == "tests" {
            } else if path.is_dir() {
                walk(&path, found);
            } else {
                let text = fs::read_to_string(&path).unwrap();
                let code = text.lines().filter(|line| !line.trim().starts_with("//"));
                found.push((path.display().to_string(), code.collect::<Vec<_>>().join("\n")));
            }
        }
    }
    let mut found = Vec::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module), &mut found);
    found
}

#[test]
fn every_module_has_a_layer() {
    for line in crate::run::read("src/lib.rs").lines() {
        if let Some(module) = line.strip_prefix("mod ") {
            assert!(LAYERS.contains(&module.trim_end_matches(';')), "{line}");
        }
    }
}

#[test]
fn imports_run_one_way() {
    for (rank, module) in LAYERS.into_iter().enumerate() {
        for (path, code) in sources(module) {
            assert!(!code.contains("super::super") && !code.contains("crate::{"), "{path}");
            for above in &LAYERS[..rank] {
                assert!(!code.contains(&format!("crate::{above}")), "{path} imports {above}");
            }
        }
    }
}

#[test]
fn no_game_imports_another() {
    let games = ["duel", "puzzle", "chess", "maze"];
    for game in games {
        for (path, code) in
            ["rules", "screens"].into_iter().flat_map(|layer| sources(&format!("{layer}/{game}")))
        {
            assert_eq!(
                games.iter().find(|&&other| other != game && code.contains(&format!("::{other}"))),
                None,
                "{path}"
            );
        }
    }
}

#[test]
fn wgpu_winit_and_targets_each_have_one_home() {
    let homes = [
        ("wgpu::", "render"),
        ("winit::", "platform"),
        ("target_os", "platform"),
        ("target_family", "platform"),
    ];
    for (word, home) in homes {
        for (path, code) in LAYERS.into_iter().filter(|&it| it != home).flat_map(sources) {
            assert!(!code.contains(word), "{path} uses {word}");
        }
    }
}

#[test]
fn the_rules_have_no_floats_clocks_files_threads_or_hash_order() {
    let banned =
        ["f32", "f64", "glam", "time", "fs", "io", "env", "thread", "HashMap", "HashSet", "Hash"];
    for (path, code) in sources("rules") {
        let mut words = code.split(|it: char| !it.is_alphanumeric() && it != '_');
        assert_eq!(words.find(|word| banned.contains(word)), None, "{path}");
    }
}
