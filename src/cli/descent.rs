//! `reprieve descent`: whole runs of the Descent that bots play, or what each relic is worth.

use std::collections::BTreeMap;
use std::io::{self, Write};

use bubbles::{load_balance, load_descent, load_twists};
use clap::value_parser;
use common::{FileError, Ticks};
use engine::Source;
use rules::duel::{Balance, Seat, TwistBook, TwistName};
use rules::play::Level;
use rules::play::descent::{Book, BotRun, Chooser, FLOORS, Relic, Run, Stage};
use serde::Serialize;

use super::workers::{Batch, median};
use super::{Failure, print_json_line};

/// Where relics are tried: where an empty-handed `medium` is no longer the favourite.
const TRIAL_FLOOR: usize = 3;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The bot that plays the duels
    #[arg(long, value_name = "BOT", default_value = "medium")]
    player: Level,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=i64::from(Book::DEPTHS)))]
    depth: u8,
    /// Choose ways and relics at random, and not by their worth
    #[arg(long)]
    random: bool,
    /// Instead, play N duels with each relic alone; or with each of those that are named, and all of them
    #[arg(long, value_name = "NAMES", num_args = 0.., value_delimiter = ',', conflicts_with = "random")]
    relics: Option<Vec<String>>,
    #[command(flatten)]
    batch: Batch,
}

/// Fields are added, never renamed.
#[derive(Serialize)]
struct Summary {
    runs: u32,
    wins: usize,
    /// Of the duels of a run that was won.
    median_seconds: Option<u32>,
    /// The runs that ended on each floor.
    lost_on_floor: [u32; FLOORS],
    /// The runs that were won with each.
    relics: BTreeMap<TwistName, u32>,
}

/// The duels that were won, of `runs`.
#[derive(Serialize)]
struct Trial {
    runs: u32,
    without: usize,
    relics: BTreeMap<TwistName, usize>,
    together: Option<usize>,
}

struct Bots<'a> {
    arguments: &'a Arguments,
    book: Book,
    balance: Balance,
    twists: TwistBook,
}

pub(super) fn run(arguments: &Arguments, source: &Source) -> Result<(), Failure> {
    let (book, balance, twists) =
        (load_descent(source)?, load_balance(source)?, load_twists(source)?);
    let (bots, output) = (Bots { arguments, book, balance, twists }, &mut io::stdout().lock());
    let trial = arguments.relics.as_deref().map(|names| bots.try_relics(names)).transpose()?;
    Ok(match (trial, arguments.batch.json) {
        (Some(trial), true) => print_json_line(output, &trial),
        (Some(trial), false) => trial.print(output),
        (None, true) => print_json_line(output, &bots.play_runs()),
        (None, false) => bots.play_runs().print(output),
    }?)
}

impl Bots<'_> {
    fn new_run(&self, seed: u64) -> Run {
        Run::new(seed, self.arguments.depth, &self.book)
    }

    fn play_runs(&self) -> Summary {
        let (Self { book, balance, twists, .. }, &Arguments { player, batch, random, .. }) =
            (self, self.arguments);
        let chooser = if random { Chooser::Random } else { Chooser::Careful };
        let play = |seed| BotRun::play(self.new_run(seed), player, chooser, book, balance, twists);
        let mut relics = BTreeMap::from_iter(book.relics.iter().map(|it| (it.twist.name, 0)));
        let (mut seconds, mut lost_on_floor) = (Vec::new(), [0; FLOORS]);
        for BotRun { run, played } in batch.play(play) {
            if run.stage == Stage::Won {
                seconds.push(played.0 / Ticks::PER_SECOND);
                run.relics.iter().for_each(|it| *relics.entry(it.twist.name).or_default() += 1);
            } else {
                lost_on_floor[run.floor()] += 1;
            }
        }
        Summary {
            runs: batch.runs,
            wins: seconds.len(),
            median_seconds: median(seconds),
            lost_on_floor,
            relics,
        }
    }

    /// On the same seeds for each.
    fn try_relics(&self, names: &[String]) -> Result<Trial, FileError> {
        let find = |name: &String| {
            let found =
                self.book.relics.iter().find(|it| it.twist.name.eq_ignore_ascii_case(name.trim()));
            found.copied().ok_or_else(|| {
                FileError::whole("--relics", format!("{name:?} is not in descent.toml"))
            })
        };
        let named: Vec<_> = names.iter().map(find).collect::<Result<_, _>>()?;
        let tried = if named.is_empty() { &self.book.relics } else { &named };
        Ok(Trial {
            runs: self.arguments.batch.runs,
            without: self.duels_won(&[]),
            relics: tried
                .iter()
                .map(|relic| (relic.twist.name, self.duels_won(&[*relic])))
                .collect(),
            together: (named.len() > 1).then(|| self.duels_won(&named)),
        })
    }

    fn duels_won(&self, relics: &[Relic]) -> usize {
        let Self { arguments, book, balance, twists } = self;
        let wins = |seed| {
            let mut run = Run { relics: relics.to_vec(), ..self.new_run(seed) };
            while run.floor() < TRIAL_FLOOR {
                run.path.push(run.ways().next()?);
            }
            run.enter(run.ways().next()?);
            let (duel, _) = run.duel(Some(arguments.player), book, balance, twists)?;
            duel.played_out().state().outcome?.winner
        };
        arguments.batch.play(wins).into_iter().filter(|&it| it == Some(Seat::First)).count()
    }
}

impl Summary {
    fn print(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "{} of {} bot runs won", self.wins, self.runs)?;
        writeln!(output, "lost on each floor: {:?}", self.lost_on_floor)?;
        let Some(seconds) = self.median_seconds else { return Ok(()) };
        writeln!(
            output,
            "a win has a median of {seconds} s of duels. Of the wins, each relic was in:"
        )?;
        let mut relics = self.relics.iter();
        relics.try_for_each(|(name, &count)| {
            writeln!(output, "{name:<16}{:>4}%", 100 * count as usize / self.wins)
        })
    }
}

impl Trial {
    fn print(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(
            output,
            "{} of {} bot duels won with no relic. With one:",
            self.without, self.runs
        )?;
        let alone = self.relics.iter().map(|(name, &wins)| (name.as_str(), wins));
        alone.chain(self.together.map(|wins| ("together", wins))).try_for_each(|(name, wins)| {
            let points = 100.0 * (wins as f32 - self.without as f32) / self.runs as f32;
            writeln!(output, "{name:<16}{points:>+5.0} points")
        })
    }
}
