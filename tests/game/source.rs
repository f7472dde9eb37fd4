//! What Cargo cannot hold the source to.

use std::fs;
use std::path::Path;

/// The path and the code, without comments, of each file under a folder that is not a test.
pub fn sources(folder: &str) -> Vec<(String, String)> {
    fn walk(folder: &Path, found: &mut Vec<(String, String)>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.file_stem().unwrap() == "tests" {
            } else if path.is_dir() {
                walk(&path, found);
            } else if path.extension() == Some("rs".as_ref()) {
                let text = fs::read_to_string(&path).unwrap();
                let code = text.lines().filter(|line| !line.trim().starts_with("//"));
                found.push((path.display().to_string(), code.collect::<Vec<_>>().join("\n")));
            }
        }
    }
    let mut found = Vec::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut found);
    found
}

#[test]
fn only_the_platform_differs_by_target() {
    for (path, code) in sources("src").into_iter().chain(sources("crates")) {
        let differs = code.contains("target_os") || code.contains("target_family");
        assert!(!differs || path.contains("src/platform/"), "{path}");
    }
}

#[test]
fn the_rules_have_no_clocks_files_threads_or_hash_order_and_step_with_no_floats() {
    for (path, code) in sources("crates/rules/src") {
        let mut banned = vec!["std::time", "std::fs", "std::env", "std::thread", "TextFile::read"];
        // The solver only asks its set whether it has seen a field.
        if !path.ends_with("puzzle/solver.rs") {
            banned.extend(["HashMap", "HashSet"]);
        }
        // Reading a map, a balance or a scenario and summing up matches are no part of a step.
        if !path.contains("/play/") && !path.contains("/map/") && !path.ends_with("duel/load.rs") {
            banned.extend(["f32", "f64", "glam"]);
        }
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        assert_eq!(banned.iter().find(|word| code.contains(**word)), None, "{path}");
    }
}
