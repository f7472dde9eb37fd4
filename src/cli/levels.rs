//! `reprieve levels`: checks, imports, rates and shares a set of puzzle levels.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use bubbles::puzzle::{import, read_level_file};
use common::{FileError, TextFile};
use rules::play::puzzle::{Effort, Level, Rated, rate, solve as find_way};
use rules::puzzle::{Diagnostic, Diagnostics, Entry, LevelSet, share_code};
use serde_json::{Value, json};

use super::workers::play_all;
use super::{Failure, print_json_line};
use crate::app::open_saves;
use crate::platform::Folder;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Count the playable levels in a Frozen Bubble file or a file of codes, and name the faults of the others
    Check(Arguments),
    /// Add its playable levels to the picker, beside the saves
    Import(Arguments),
    /// Search for a way to clear each level, and print their pars as JSON lines, easiest first
    Solve { file: PathBuf },
    /// Print a code for each level, which the game reads from a link, a paste or a file
    Share { file: PathBuf },
    /// Open the set in a window, and read it again whenever it is saved
    Play { file: PathBuf },
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(command: &Command, folder: Folder) -> Result<(), Failure> {
    let (Command::Check(Arguments { file, .. })
    | Command::Import(Arguments { file, .. })
    | Command::Solve { file }
    | Command::Share { file }
    | Command::Play { file }) = command;
    let text = read_level_file(file)?;
    let set = LevelSet::parse(text.text());
    match command {
        Command::Check(Arguments { json, .. }) => report(&text, &set, *json),
        Command::Import(Arguments { json, .. }) => {
            report(&text, &set, *json)?;
            let (_, name) =
                import(&mut open_saves(Arc::new(folder)), file, &set).map_err(|error| {
                    FileError::whole(&text.name, format_args!("not imported: {error}"))
                })?;
            tracing::info!("imported as {name:?}");
            Ok(())
        }
        Command::Solve { .. } => solve(&text, set),
        Command::Share { .. } => share(&text, &set),
        // The window has been opened instead.
        Command::Play { .. } => Ok(()),
    }
}

fn write_remarks(output: &mut impl Write, file: &TextFile, set: &LevelSet) -> io::Result<()> {
    let (name, LevelSet { problems, warnings, .. }) = (&file.name, set);
    warnings.listed.iter().try_for_each(|it| writeln!(output, "{name}: warning: {it}"))?;
    if warnings.unlisted > 0 {
        writeln!(output, "{name}: and {} more warnings", warnings.unlisted)?;
    }
    problems.listed.iter().try_for_each(|problem| writeln!(output, "{name}: {problem}"))?;
    if problems.unlisted > 0 {
        writeln!(output, "{name}: and {} more levels have faults", problems.unlisted)?;
    }
    Ok(())
}

fn to_json(remarks: &Diagnostics<impl Display>) -> Value {
    let object = |Diagnostic { level, heading, line, cause }: &Diagnostic<_>| json!({ "level": level, "name": heading, "line": line, "message": format!("{cause}") });
    remarks.listed.iter().map(object).collect()
}

fn need_a_level(file: &TextFile, set: &LevelSet) -> Result<(), FileError> {
    match (set.levels.is_empty(), set.problems.listed.first()) {
        (false, _) => Ok(()),
        (true, Some(first)) => {
            Err(FileError::whole(&file.name, format_args!("{first}; no level can be played")))
        }
        (true, None) => Err(FileError::whole(
            &file.name,
            "it has no levels; a row is 8 or 7 cells, each 0 to 7 or -",
        )),
    }
}

fn report(file: &TextFile, set: &LevelSet, is_json: bool) -> Result<(), Failure> {
    let output = &mut io::BufWriter::new(io::stdout().lock());
    if is_json {
        let levels = || set.levels.iter();
        let result = json!({
            "levels": set.levels.len(),
            "numbers": Value::from_iter(levels().map(|level| level.number)),
            "names": Value::from_iter(levels().map(|level| level.heading.clone())),
            "bubbles": Value::from_iter(levels().map(|level| level.board.bubbles().count())),
            "problems": to_json(&set.problems),
            "unlisted_problems": set.problems.unlisted,
            "warnings": to_json(&set.warnings),
            "unlisted_warnings": set.warnings.unlisted,
        });
        print_json_line(output, &result)?;
    } else {
        write_remarks(output, file, set)?;
        let (good, bad) = (set.levels.len(), set.problems.count());
        writeln!(output, "{}: {good} playable, {bad} with faults", file.name)?;
    }
    output.flush()?;
    Ok(need_a_level(file, set)?)
}

/// A level that the solver cannot clear still gets its code, since its author may know better.
fn share(file: &TextFile, set: &LevelSet) -> Result<(), Failure> {
    write_remarks(&mut io::stderr(), file, set)?;
    need_a_level(file, set)?;
    let mut output = io::stdout().lock();
    for Entry { number, heading, board, .. } in &set.levels {
        writeln!(output, "{}", share_code(board, heading.as_deref()))?;
        if find_way(board, Effort::Hint).is_none() {
            eprintln!(
                "{}: warning: level {number}: a quick search found no way to clear it",
                file.name
            );
        }
    }
    Ok(())
}

fn solve(file: &TextFile, set: LevelSet) -> Result<(), Failure> {
    write_remarks(&mut io::stderr(), file, &set)?;
    need_a_level(file, &set)?;
    let mut lines = play_all(set.levels.len() as u32, |index| {
        let level = Level::of_entry(&set.levels[index as usize]);
        (level.number, Rated { name: level.label(), rating: rate(&level.board) })
    });
    lines.sort_by_key(|(number, line)| {
        (line.rating.as_ref().map_or(u32::MAX, |it| it.difficulty), *number)
    });
    lines.iter().try_for_each(|(_, line)| print_json_line(&mut io::stdout(), line))?;
    match lines.iter().find(|(_, line)| line.rating.is_none()) {
        Some((number, Rated { name, .. })) => {
            let name =
                if *name == number.to_string() { String::new() } else { format!(" ({name:?})") };
            let cause = format_args!("no way was found to clear level {number}{name}");
            Err(FileError::whole(&file.name, cause).into())
        }
        None => Ok(()),
    }
}
