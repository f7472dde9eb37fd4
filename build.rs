//! Packs the text files under `assets/`, `scenarios/` and `shaders/`, so that a new one is built in unasked,
//! and notes the commit for the benchmark's results.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use lzma_rust2::{LzmaOptions, LzmaWriter};

const KINDS: [&str; 9] =
    [".ftl", ".json", ".jsonl", ".svg", ".tmx", ".toml", ".tsx", ".txt", ".wgsl"];
/// src/embedded.rs includes these as they are.
const UNPACKED: [&str; 2] = ["assets/credits.txt", "assets/fonts/OFL.txt"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = Vec::new();
    for root in ["assets", "scenarios", "shaders"] {
        println!("cargo::rerun-if-changed={root}");
        list(root, &mut paths)?;
    }
    let is_release = env::var("PROFILE")? == "release";
    pack(&paths, Path::new(&env::var("OUT_DIR")?), if is_release { 9 } else { 0 })?;
    // Only a release is worth compiling again after each commit. A package that is unpacked inside
    // some other repository has no commit of its own.
    if is_release
        && Path::new(".git").exists()
        && let (Some(commit), Some(log)) = (git(&["HEAD"]), git(&["--git-path", "logs/HEAD"]))
    {
        println!("cargo::rustc-env=REPRIEVE_COMMIT={commit}");
        println!("cargo::rerun-if-changed={log}");
    }
    Ok(())
}

fn git(question: &[&str]) -> Option<String> {
    let output = Command::new("git").arg("rev-parse").args(question).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

fn list(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    let mut children = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    children.sort_by_key(fs::DirEntry::file_name);
    for child in children {
        let path = format!("{folder}/{}", child.file_name().display());
        if child.path().is_dir() {
            list(&path, paths)?;
        } else if KINDS.iter().any(|kind| path.ends_with(kind)) && !UNPACKED.contains(&&*path) {
            paths.push(path);
        }
    }
    Ok(())
}

/// The files have much in common, and as one stream they take half the room. Lists their lengths.
fn pack(paths: &[String], out: &Path, preset: u32) -> Result<(), Box<dyn Error>> {
    let options = LzmaOptions { dict_size: 1 << 20, pb: 0, ..LzmaOptions::with_preset(preset) };
    let mut stream =
        LzmaWriter::new_use_header(fs::File::create(out.join("files.lzma"))?, &options, None)?;
    let mut lengths = Vec::new();
    for path in paths {
        let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
        stream.write_all(text.as_bytes())?;
        lengths.push((path, text.len()));
    }
    stream.finish()?;
    Ok(fs::write(out.join("lengths.rs"), format!("&{lengths:?}"))?)
}
