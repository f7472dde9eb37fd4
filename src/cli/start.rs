//! The flags that say how the app starts, in a window or in a script.

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use engine::net::{Invitation, Network};
use engine::ui::Language;
use engine::{Date, Source};
use glam::UVec2;
use online::{Entry, ServerUrl};
use rules::chess::{Board, Position};

use crate::app::{FirstScreen, Launch, Quality};
use crate::screens::bench::Scene;

const SIDE_PIXELS: RangeInclusive<u32> = 64..=8192;

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Start {
    /// Start in the duel that this JSON file describes
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
    /// Start a free game of chess for two from this FEN, EPD record or PGN FEN tag
    #[arg(long, value_name = "FEN", value_parser = parse_fen)]
    fen: Option<Board>,
    /// Start in this puzzle, counted through all the packs, even if it is locked
    #[arg(long, value_name = "N")]
    puzzle: Option<NonZeroUsize>,
    /// Start at this set of puzzles, saving nothing of it
    #[arg(long, value_name = "FILE")]
    pub levels: Option<PathBuf>,
    /// Start in this level of Mortal Maze, saving nothing
    #[arg(long, value_name = "ID", group = "maze")]
    level: Option<String>,
    /// Start in this Tiled map, saving nothing
    #[arg(long, value_name = "FILE", group = "maze")]
    pub map: Option<PathBuf>,
    /// Who plays that level or map, if it lets them
    #[arg(long, value_name = "ID")]
    pub character: Option<String>,
    /// Host and join at this address [default: the local network's in a window; 127.0.0.1:0 in a script]
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub bind: Option<SocketAddr>,
    /// Start by joining this host
    #[arg(long, value_name = "CODE_OR_ADDRESS")]
    pub join: Option<Invitation>,
    /// Play over the internet through this server, from now on
    #[arg(long, value_name = "URL")]
    pub server: Option<ServerUrl>,
    #[arg(skip)]
    pub entry: Option<Entry>,
    /// Start where this link leads, such as reprieve://puzzles
    #[arg(long, value_name = "LINK")]
    link: Option<String>,
    /// Start on this screen
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub screen: Option<FirstScreen>,
    /// Show this scene of the benchmark
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with = "screen")]
    scene: Option<Scene>,
    /// Such as en or es [default: the saved one; else the system's in a window, and en in a script]
    #[arg(long, value_name = "CODE", value_parser = parse_language)]
    language: Option<Language>,
    /// Decides the matches that Play starts [default: random in a window, 0 in a script]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take this for today's date [default: the device's]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
    /// Hold the picture at this quality [default: it gives way when frames are missed]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    quality: Option<Quality>,
}

impl Start {
    /// `usual`, with what the flags say instead.
    pub fn launch(self, source: Source, usual: Launch) -> Launch {
        Launch {
            source,
            scenario: self.scenario,
            position: self.fen,
            network: usual.network.map(|it| Network { bind: self.bind.or(it.bind), ..it }),
            invitation: self.join,
            server: self.server,
            entry: self.entry,
            link: self.link,
            scene: self.scene,
            puzzle: self.puzzle,
            levels: self.levels,
            map: self.map,
            level: self.level,
            character: self.character,
            screen: self.screen,
            language: self.language,
            seed: self.seed.unwrap_or(usual.seed),
            date: self.date,
            quality: self.quality,
            ..usual
        }
    }
}

fn parse_fen(fen: &str) -> Result<Board, String> {
    Position::parse(fen).map(|position| position.board().clone()).map_err(|fault| fault.cause)
}

fn parse_date(text: &str) -> Result<Date, String> {
    text.parse().map_err(|_| "there is no such date; write one as in 2027-11-02".into())
}

fn parse_language(code: &str) -> Result<Language, String> {
    Language::of_locale(code).ok_or_else(|| {
        format!(
            "the languages are {}",
            Vec::from_iter(Language::all().map(Language::code)).join(", ")
        )
    })
}

pub(super) fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| side.parse().ok().filter(|side| SIDE_PIXELS.contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(x, y)| Some(UVec2::new(side(x)?, side(y)?)));
    size.ok_or_else(|| {
        let (least, most) = SIDE_PIXELS.into_inner();
        format!("{text:?} is not a size such as 1080x2340, with each side from {least} to {most}")
    })
}
