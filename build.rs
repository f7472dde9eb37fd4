//! Packs the text files under `assets/`, `scenarios/` and `shaders/`, so that a new one is built in unasked,
//! and notes the commit for the benchmark's results.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use flate2::Compression;
use flate2::read::DeflateEncoder;

const KINDS: [&str; 9] =
    [".ftl", ".json", ".jsonl", ".svg", ".tmx", ".toml", ".tsx", ".txt", ".wgsl"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut entries = String::new();
    for root in ["assets", "scenarios", "shaders"] {
        println!("cargo::rerun-if-changed={root}");
        list(root, &mut entries)?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&[{entries}]"))?;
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

fn list(folder: &str, entries: &mut String) -> Result<(), Box<dyn Error>> {
    let mut children = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    children.sort_by_key(fs::DirEntry::file_name);
    for child in children {
        let path = format!("{folder}/{}", child.file_name().display());
        if child.path().is_dir() {
            list(&path, entries)?;
        } else if KINDS.iter().any(|kind| path.ends_with(kind)) {
            // An APK holds its library uncompressed, and this text would be a sixth of it.
            let packed = Path::new(&env::var("OUT_DIR")?).join(path.replace('/', "+"));
            let mut deflated = DeflateEncoder::new(fs::File::open(&path)?, Compression::default());
            io::copy(&mut deflated, &mut fs::File::create(&packed)?)?;
            writeln!(entries, "({path:?}, include_bytes!({packed:?})),")?;
        }
    }
    Ok(())
}
