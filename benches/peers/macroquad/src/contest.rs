//! Runs the contenders in turn, round after round, so that a noisy machine slows them alike.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use indicatif::ProgressIterator;
use serde_json::Value;

use crate::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Contender {
    Macroquad,
    Tuned,
    Vulkan,
    Gl,
}

use Contender::{Gl, Macroquad, Tuned, Vulkan};

/// Our scene, the statistic of it, macroquad's scene, and the most that their ratio may be.
const FRAME_BUDGETS: [(&str, &str, &str, f64); 4] = [
    ("match", "p50", "match", 0.70),
    ("storm", "p50", "storm", 0.70),
    ("duel", "p50", "match", 0.80),
    ("reset", "max", "match", 1.50),
];
const INSTRUCTION_BUDGETS: [(&str, f64); 2] = [("match", 0.20), ("storm", 0.05)];

struct Contest {
    peer: PathBuf,
    game: PathBuf,
    folder: tempfile::TempDir,
}

pub fn run(own: &Path, rounds: u32, frames: u32) -> Outcome<()> {
    let game = own.with_file_name("../reprieve");
    let contest = Contest { peer: own.into(), game, folder: tempfile::tempdir()? };
    let mut backdrop = contest.command(Vulkan, "match", 1);
    backdrop.args(["--without", "bubbles,quads,particles", "--screenshot"]).arg(contest.backdrop());
    println!("On {}", json(&mut backdrop)?["adapter"]);
    contest.compare_frame_times(rounds, frames)?;
    contest.compare_instructions()
}

impl Contest {
    fn backdrop(&self) -> PathBuf {
        self.folder.path().join("backdrop.png")
    }

    fn command(&self, contender: Contender, scene: &str, frames: u32) -> Command {
        let mut command = Command::new(if contender <= Tuned { &self.peer } else { &self.game });
        match contender {
            Macroquad => command.args(["peer", "--backdrop"]).arg(self.backdrop()),
            Tuned => command.args(["peer", "--tuned", "--backdrop"]).arg(self.backdrop()),
            Vulkan => command.args(["bench", "--json", "--backend", "vulkan"]),
            Gl => command.args(["bench", "--json", "--backend", "gl"]),
        };
        command.args(["--scene", scene, "--frames", &frames.to_string()]);
        command
    }

    fn compare_frame_times(&self, rounds: u32, frames: u32) -> Outcome<()> {
        let round = FRAME_BUDGETS.iter().flat_map(|&(scene, statistic, peers, _)| {
            let contenders = [Macroquad, Vulkan, Tuned, Gl].into_iter();
            contenders
                .filter(move |&it| it > Tuned || scene == peers)
                .map(move |it| (scene, statistic, it))
        });
        let runs = Vec::from_iter((0..rounds).flat_map(|_| round.clone()));
        let mut times: BTreeMap<(&str, Contender), Vec<f64>> = BTreeMap::new();
        for (scene, statistic, contender) in runs.into_iter().progress() {
            let frames = if scene == "storm" { frames / 3 } else { frames };
            let result = json(&mut self.command(contender, scene, frames))?;
            let time = result["frame_ms"][statistic].as_f64().ok_or("no frame time")?;
            times.entry((scene, contender)).or_default().push(time);
        }

        println!("\nFrame times: the median of {rounds} rounds, with the least and the most.");
        println!("{:<22}{:<22}{:<20}{:<20}budget", "", "ms", "to macroquad", "to tuned");
        for (scene, statistic, peers, budget) in FRAME_BUDGETS {
            for (&(_, contender), ours) in times.iter().filter(|((it, _), _)| *it == scene) {
                let ratios =
                    |to| ours.iter().zip(&times[&(peers, to)]).map(|(a, b)| a / b).collect();
                let (name, ms) =
                    (format!("{scene} {statistic} {contender:?}"), spread(ours.clone(), 1).1);
                let [(ratio, usual), (_, tuned)] =
                    [Macroquad, Tuned].map(|to| spread(ratios(to), 2));
                match contender <= Tuned {
                    true => println!("{name:<22}{ms}"),
                    false => println!(
                        "{name:<22}{ms:<22}{usual:<20}{tuned:<20}{}",
                        verdict(ratio, budget)
                    ),
                }
            }
        }
        Ok(())
    }

    fn compare_instructions(&self) -> Outcome<()> {
        println!("\nInstructions a frame, in millions, with the driver's drawing left out.");
        println!(
            "{:<8}{:>10}{:>8}{:>8}{:>14}{:>10}  budget",
            "", "macroquad", "tuned", "ours", "to macroquad", "to tuned"
        );
        for (scene, budget) in INSTRUCTION_BUDGETS {
            let [usual, tuned, ours] =
                [Macroquad, Tuned, Gl].map(|it| self.instructions(it, scene));
            let (usual, tuned, ours) = (usual?, tuned?, ours?);
            let (ratio, to_tuned) = (ours / usual, ours / tuned);
            let verdict = verdict(ratio, budget);
            println!(
                "{scene:<8}{usual:>10.3}{tuned:>8.3}{ours:>8.3}{ratio:>14.3}{to_tuned:>10.3}  {verdict}"
            );
        }
        Ok(())
    }

    /// Two runs differ only in their length, so their difference has no start-up in it.
    fn instructions(&self, contender: Contender, scene: &str) -> Outcome<f64> {
        const MORE_FRAMES: u32 = 20;
        let count = |frames| self.callgrind(contender, scene, frames);
        Ok((count(1 + MORE_FRAMES)? - count(1)?) / f64::from(MORE_FRAMES) / 1e6)
    }

    fn callgrind(&self, contender: Contender, scene: &str, frames: u32) -> Outcome<f64> {
        let (inner, log) =
            (self.command(contender, scene, frames), self.folder.path().join("callgrind"));
        let mut command = Command::new("valgrind");
        command.args(["-q", "--tool=callgrind", "--toggle-collect=*timed_frame"]);
        command.arg(format!("--callgrind-out-file={}", log.display()));
        // Or the earlier of two runs would compile shaders that the later finds ready.
        command.env("MESA_SHADER_CACHE_DISABLE", "true");
        // Mesa's do-nothing driver crashes macroquad, so its draw calls are left uncounted instead.
        // That also spares it the state tracking that our figure includes.
        match contender {
            Macroquad | Tuned => command.arg("--toggle-collect=*RenderingBackend>::draw"),
            Vulkan | Gl => command.env("GALLIUM_NOOP", "1"),
        };
        command.arg(inner.get_program()).args(inner.get_args());
        json(command.args((contender <= Tuned).then_some("--tiny")))?;
        let log = fs::read_to_string(log)?;
        Ok(log
            .lines()
            .find_map(|line| line.strip_prefix("totals: "))
            .ok_or("no totals")?
            .parse()?)
    }
}

fn json(command: &mut Command) -> Outcome<Value> {
    let output =
        command.stderr(Stdio::piped()).output().map_err(|it| format!("{command:?}: {it}"))?;
    serde_json::from_slice(&output.stdout)
        .map_err(|_| format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into())
}

/// The median, and all three as text.
fn spread(mut values: Vec<f64>, places: usize) -> (f64, String) {
    values.sort_by(f64::total_cmp);
    let [least, median, most] = [0, values.len() / 2, values.len() - 1].map(|index| values[index]);
    (median, format!("{median:.places$} ({least:.places$}-{most:.places$})"))
}

fn verdict(ratio: f64, budget: f64) -> String {
    format!("{budget:.2} {}", if ratio <= budget { "met" } else { "MISSED" })
}
