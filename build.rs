//! Packs the text files under `assets/`, `scenarios/` and `shaders/`, so that a new one is built in unasked,
//! and notes the commit for the benchmark's results.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use flate2::Compression;
use flate2::read::DeflateEncoder;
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
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let entries = match env::var("CARGO_CFG_TARGET_FAMILY")?.as_str() {
        "wasm" => pack_together(&paths, &out)?,
        _ => pack_each(&paths, &out)?,
    };
    fs::write(out.join("files.rs"), format!("&[{entries}]"))?;
    // Only a release is worth compiling again after each commit. A package that is unpacked inside
    // some other repository has no commit of its own.
    if env::var("PROFILE")? == "release"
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

/// An APK holds its library uncompressed, and this text would be a sixth of it.
fn pack_each(paths: &[String], out: &Path) -> Result<String, Box<dyn Error>> {
    let mut entries = String::new();
    for path in paths {
        let packed = out.join(path.replace('/', "+"));
        let mut deflated = DeflateEncoder::new(fs::File::open(path)?, Compression::default());
        io::copy(&mut deflated, &mut fs::File::create(&packed)?)?;
        writeln!(entries, "({path:?}, include_bytes!({packed:?})),")?;
    }
    Ok(entries)
}

/// For a browser, which must download them: the files have much in common, and as one stream they
/// take half the room. Within it each is in deflate's format but not compressed. Lists their lengths.
fn pack_together(paths: &[String], out: &Path) -> Result<String, Box<dyn Error>> {
    let options = LzmaOptions { dict_size: 1 << 20, pb: 0, ..LzmaOptions::with_preset(9) };
    let mut stream =
        LzmaWriter::new_use_header(fs::File::create(out.join("files.lzma"))?, &options, None)?;
    let mut entries = String::new();
    for path in paths {
        let mut stored = DeflateEncoder::new(fs::File::open(path)?, Compression::none());
        writeln!(entries, "({path:?}, {}),", io::copy(&mut stored, &mut stream)?)?;
    }
    stream.finish()?;
    Ok(entries)
}
