//! `reprieve levels`: checks, imports and rates a set of puzzle levels.

use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use serde_json::json;

use super::workers::play_all;
use super::{Failure, print_json_line};
use crate::assets::{FileError, TextFile};
use crate::platform::Folder;
use crate::play::puzzle::{Level, Rated, rate, read_level_file};
use crate::rules::puzzle::{LevelSet, Problem};
use crate::screens::Saves;
use crate::screens::puzzle::import;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Count a Frozen Bubble file's playable levels, and name the faults of the others
    Check(Arguments),
    /// Add its playable levels to the picker, beside the saves
    Import(Arguments),
    /// Search for a way to clear each level, and print their pars as JSON lines, easiest first
    Solve { file: PathBuf },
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
    | Command::Solve { file }) = command;
    let text = read_level_file(file)?;
    let set = LevelSet::parse(text.text());
    match command {
        Command::Check(Arguments { json, .. }) => report(&text, &set, *json),
        Command::Import(Arguments { json, .. }) => {
            report(&text, &set, *json)?;
            let (_, name) = import(&mut Saves::load(Rc::new(folder)), file, &set)?;
            tracing::info!("imported as {name:?}");
            Ok(())
        }
        Command::Solve { .. } => solve(&text, set),
    }
}

fn write_problems(output: &mut impl Write, file: &TextFile, set: &LevelSet) -> io::Result<()> {
    set.problems.iter().try_for_each(|problem| writeln!(output, "{}: {problem}", file.name))?;
    match set.unlisted_problems {
        0 => Ok(()),
        more => writeln!(output, "{}: and {more} more levels have faults", file.name),
    }
}

fn need_a_level(file: &TextFile, set: &LevelSet) -> Result<(), FileError> {
    match (set.levels.is_empty(), set.problems.first()) {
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
        let bubbles = Vec::from_iter(set.levels.iter().map(|(board, _)| board.bubbles().count()));
        let problem = |Problem { level, line, flaw }: &Problem| json!({ "level": level, "line": line, "message": flaw.to_string() });
        let problems = Vec::from_iter(set.problems.iter().map(problem));
        let result = json!({ "levels": bubbles.len(), "bubbles": bubbles, "problems": problems, "unlisted_problems": set.unlisted_problems });
        print_json_line(output, &result)?;
    } else {
        write_problems(output, file, set)?;
        let (good, bad) = (set.levels.len(), set.problems.len() + set.unlisted_problems);
        writeln!(output, "{}: {good} playable, {bad} with faults", file.name)?;
    }
    output.flush()?;
    Ok(need_a_level(file, set)?)
}

fn solve(file: &TextFile, set: LevelSet) -> Result<(), Failure> {
    write_problems(&mut io::stderr(), file, &set)?;
    need_a_level(file, &set)?;
    let mut lines = play_all(set.levels.len() as u32, |index| {
        let (board, heading) = &set.levels[index as usize];
        (
            index,
            Rated {
                name: Level::new(index as usize, board.clone(), *heading).id,
                rating: rate(board),
            },
        )
    });
    lines.sort_by_key(|(index, line)| {
        (line.rating.as_ref().map_or(u32::MAX, |it| it.difficulty), *index)
    });
    lines.iter().try_for_each(|(_, line)| print_json_line(&mut io::stdout(), line))?;
    match lines.iter().find(|(_, line)| line.rating.is_none()) {
        Some((_, Rated { name, .. })) => Err(FileError::whole(
            &file.name,
            format_args!("no way was found to clear level {name}"),
        )
        .into()),
        None => Ok(()),
    }
}
