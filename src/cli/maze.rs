//! `reprieve maze`: a designer's map, played, checked, solved, replayed or tried by a bot.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::value_parser;
use common::{FileError, Invalid, TextFile, Ticks, within};
use engine::Source;
use engine::ui::{Language, Words};
use maze::{MapKeys, read_map_from_disk};
use rules::maze::{Outcome, TILE};
use rules::play::maze::{Assists, BotRun, Campaign, Fate, Replay, Run, solve};
use serde::Serialize;

use super::workers::{median, play_all};
use super::{Failure, print_json_line};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A map saved by Tiled. The window reloads it whenever it is saved
    pub file: PathBuf,
    /// Only validate it
    #[arg(long, group = "job")]
    check: bool,
    /// Search for inputs that finish it, and print a JSON line for each character who may play it
    #[arg(long, group = "job")]
    solve: bool,
    /// Play the lines that `--solve` printed, and print how each run ends
    #[arg(long, group = "job", value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Have a bot with a person's reaction time and slips play it this often, and print where it dies
    #[arg(long, group = "job", value_name = "RUNS", value_parser = value_parser!(u32).range(1..=10_000))]
    bot: Option<u32>,
    /// Give that bot the slower game
    #[arg(long, requires = "bot")]
    slower: bool,
    /// Give that bot twice the health
    #[arg(long, requires = "bot")]
    more_health: bool,
    /// Play as this character, or solve for them alone
    #[arg(long, value_name = "ID", conflicts_with_all = ["check", "replay"])]
    pub character: Option<String>,
    /// Solve with jumps that go at most this share as far and as high
    #[arg(long, value_name = "PERCENT", requires = "solve", value_parser = value_parser!(u8).range(50..=100))]
    reach: Option<u8>,
}

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Ending<'a> {
    outcome: Option<Outcome>,
    seconds: u32,
    health: u16,
    kills: u16,
    column: i32,
    row: i32,
    #[serde(flatten)]
    replay: &'a Replay,
}

impl Arguments {
    pub fn wants_window(&self) -> bool {
        !self.check && !self.solve && self.replay.is_none() && self.bot.is_none()
    }
}

pub(super) fn run(arguments: &Arguments, source: &Source) -> Result<(), Failure> {
    let map = read_map_from_disk(&arguments.file)?;
    MapKeys::of(&map).warn_of_unknown(&Words::load(source, &[maze::GAME.name], Language::ENGLISH)?);
    let (campaign, name) = (Campaign::load(source, Some(map))?, arguments.file.display());
    let start = |character: &str, reach: u8| {
        within("reach", reach, 50..=100)?;
        let member = campaign.member(character);
        let run = Run::new(&campaign, Campaign::DESIGNERS, member.unwrap_or(0))
            .filter(|run| Some(run.member) == member);
        let fault = || {
            Invalid::new("character", format_args!("{character:?} is nobody who may play {name}"))
        };
        run.map(|run| run.with_reach(reach)).ok_or_else(fault)
    };
    let mut are_finished = true;
    if let Some(path) = &arguments.replay {
        let file = TextFile::read(path)?;
        for (number, line) in
            (1..).zip(file.text().lines()).filter(|(_, line)| !line.trim().is_empty())
        {
            let line = TextFile::new(format_args!("{}: line {number}", file.name), line.to_owned());
            let replay: Replay = line.parse_json()?;
            are_finished &= play(
                start(&replay.character, replay.reach).map_err(|it| line.error(it))?,
                &replay,
            )?;
        }
    } else if let Some(count) = arguments.bot {
        let everyone = campaign.band.iter().map(|it| &it.id).filter(|id| start(id, 100).is_ok());
        let assists = Assists { slower: arguments.slower, more_health: arguments.more_health };
        let players = arguments.character.as_ref().map_or(everyone.collect(), |id| vec![id]);
        let runs = players.into_iter().map(|id| Ok(start(id, 100)?.assisted(assists)));
        try_with_bot(&runs.collect::<Result<Vec<_>, _>>().map_err(Failure::Flag)?, assists, count)?;
    } else if arguments.solve {
        let everyone =
            campaign.band.iter().map(|member| &member.id).filter(|id| start(id, 100).is_ok());
        for character in arguments.character.as_ref().map_or(everyone.collect(), |id| vec![id]) {
            let reach = arguments.reach.unwrap_or(100);
            let run = start(character, reach).map_err(Failure::Flag)?;
            let replay =
                Replay { character: character.clone(), reach, inputs: solve(run.context()) };
            are_finished &= play(run, &replay)?;
        }
    } else if let Some(level) = campaign.level(Campaign::DESIGNERS) {
        let (width, height, foes) = (level.width, level.height, level.spawns.len());
        writeln!(io::stdout(), "{name}: a good map, of {width}x{height} tiles, with {foes} foes")?;
    }
    are_finished
        .then_some(())
        .ok_or_else(|| FileError::whole(name, "not every run finished it").into())
}

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Trial {
    runs: u32,
    finished: usize,
    median_seconds: Option<u32>,
    /// The commonest first.
    failures: Vec<Failures>,
}

/// Of one kind, within [`STRETCH`] columns from `column`.
#[derive(Serialize)]
struct Failures {
    column: i32,
    cause: Fate,
    count: usize,
}

const STRETCH: i32 = 10;

/// The `players` take turns.
fn try_with_bot(players: &[Run], assists: Assists, runs: u32) -> io::Result<()> {
    let contexts = Vec::from_iter(players.iter().map(Run::context));
    let played = play_all(runs, |index| {
        BotRun::play(contexts[index as usize % contexts.len()], assists, index.into())
    });
    let (won, lost): (Vec<_>, Vec<_>) =
        played.into_iter().partition(|it| it.fate == Fate::Finished);
    let mut counts = BTreeMap::<_, usize>::new();
    for run in lost {
        *counts.entry((run.column / STRETCH * STRETCH, run.fate)).or_default() += 1;
    }
    let failures =
        counts.into_iter().map(|((column, cause), count)| Failures { column, cause, count });
    let mut failures = Vec::from_iter(failures);
    failures.sort_by_key(|it| Reverse(it.count));
    let median_seconds = median(won.iter().map(|it| it.clock.seconds_up()).collect());
    print_json_line(
        &mut io::stdout().lock(),
        &Trial { runs, finished: won.len(), median_seconds, failures },
    )
}

fn play(mut run: Run, replay: &Replay) -> io::Result<bool> {
    replay.inputs.0.iter().for_each(|&input| run.step(input));
    let (state, hero) = (run.state(), run.state().hero);
    let ending = Ending {
        outcome: state.outcome,
        seconds: state.clock.0 / Ticks::PER_SECOND,
        health: hero.health,
        kills: state.kills,
        column: hero.feet.x / TILE,
        row: hero.body().centre().y / TILE,
        replay,
    };
    print_json_line(&mut io::stdout().lock(), &ending)?;
    Ok(state.outcome == Some(Outcome::Finished))
}
