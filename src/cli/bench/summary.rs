//! A benchmark's figures, as JSON or as a table.

use std::io::{self, Write};

use engine::render::Layer;
use serde::Serialize;

use super::noise::{Change, Changes, Run};
use crate::app::Quality;
use crate::screens::bench::{Figures, Origin, Scene, Spread};

/// The JSON of `reprieve bench`. Fields are added, never renamed.
#[derive(Serialize)]
pub(super) struct Summary<'a> {
    pub scene: Scene,
    #[serde(flatten)]
    pub origin: Origin,
    pub quality: Quality,
    pub without: &'a [Layer],
    pub warm_up: u32,
    /// From the command's start until the GPU has finished its first frame.
    pub start_ms: u128,
    #[serde(flatten)]
    pub run: Run,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Changes>,
}

pub(super) fn print(output: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let Summary { origin, run: Run { figures, .. }, start_ms, .. } = summary;
    let earlier = summary.earlier.as_ref().map(|run| &run.figures);
    let Changes { frame_ms, cpu_ms, gpu_ms } = summary.changes.unwrap_or_default();
    let ([width, height], adapter) = (origin.size, &origin.adapter.description);
    writeln!(output, "{} frames at {width}x{height} on {adapter}", figures.frames)?;
    writeln!(output, "The first frame was finished after {start_ms} ms.\n")?;

    writeln!(output, "{:<16}{:>9}{:>9}{:>9}", "ms", "p50", "p99", "max")?;
    let earlier_times = earlier.map(times).unwrap_or_default();
    for (((name, judged), now), before) in [("frame", frame_ms), ("CPU", cpu_ms), ("GPU", gpu_ms)]
        .into_iter()
        .zip(times(figures))
        .zip(earlier_times)
    {
        let Some(now @ [p50, p99, max]) = now else {
            writeln!(output, "{name:<16}  this adapter has no timestamp queries")?;
            continue;
        };
        writeln!(output, "{name:<16}{p50:>9.3}{p99:>9.3}{max:>9.3}")?;
        if let Some(before) = before {
            let [p50, p99, max] = [0, 1, 2].map(|index| change(before[index], now[index]));
            writeln!(output, "{:<16}{p50:>9}{p99:>9}{max:>9}   {}", "  change", verdict(judged))?;
        }
    }

    writeln!(output, "\nmost in a frame")?;
    let earlier_counts = earlier.map(counts);
    for (index, (name, now)) in counts(figures).into_iter().enumerate() {
        let change = earlier_counts.map(|it| format!("{:>9}", change(it[index].1, now)));
        writeln!(output, "{name:<16}{now:>9}{}", change.unwrap_or_default())?;
    }
    Ok(())
}

fn verdict(change: Option<Change>) -> String {
    let Some(Change { noise_percent, is_noise, .. }) = change else {
        return "the noise is unknown: it takes two runs of one length".into();
    };
    format!(
        "p50 is {} the noise of {noise_percent:.0}%",
        if is_noise { "within" } else { "beyond" }
    )
}

fn times(figures: &Figures) -> [Option<[f64; 3]>; 3] {
    [Some(figures.frame_ms), Some(figures.cpu_ms), figures.gpu_ms]
        .map(|spread| spread.map(|Spread { p50, p99, max }| [p50, p99, max]))
}

fn counts(figures: &Figures) -> [(&'static str, f64); 6] {
    [
        ("passes", figures.passes as f64),
        ("draw calls", figures.draw_calls as f64),
        ("bytes uploaded", figures.upload_bytes as f64),
        ("overdraw", figures.overdraw),
        ("bubbles", figures.bubbles as f64),
        ("particles", figures.particles as f64),
    ]
}

fn change(before: f64, now: f64) -> String {
    match before == 0.0 {
        true => "was 0".into(),
        false => format!("{:+.1}%", (now / before - 1.0) * 100.0),
    }
}
