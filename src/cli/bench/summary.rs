//! A benchmark's figures, as JSON or as a table.

use std::io::{self, Write};

use engine::render::Layer;
use serde::Serialize;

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
    pub figures: Figures,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Figures>,
}

pub(super) fn print(output: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let Summary { origin, figures, start_ms, earlier, .. } = summary;
    let ([width, height], adapter) = (origin.size, &origin.adapter.description);
    writeln!(output, "{} frames at {width}x{height} on {adapter}", figures.frames)?;
    writeln!(output, "The first frame was finished after {start_ms} ms.\n")?;

    writeln!(output, "{:<16}{:>9}{:>9}{:>9}", "ms", "p50", "p99", "max")?;
    let earlier_times = earlier.as_ref().map(times).unwrap_or_default();
    for ((name, now), before) in
        ["frame", "CPU", "GPU"].iter().zip(times(figures)).zip(earlier_times)
    {
        let Some(now @ [p50, p99, max]) = now else {
            writeln!(output, "{name:<16}  this adapter has no timestamp queries")?;
            continue;
        };
        writeln!(output, "{name:<16}{p50:>9.3}{p99:>9.3}{max:>9.3}")?;
        if let Some(before) = before {
            let [p50, p99, max] = [0, 1, 2].map(|index| change(before[index], now[index]));
            writeln!(output, "{:<16}{p50:>9}{p99:>9}{max:>9}", "  change")?;
        }
    }

    writeln!(output, "\nmost in a frame")?;
    let earlier_counts = earlier.as_ref().map(counts);
    for (index, (name, now)) in counts(figures).into_iter().enumerate() {
        let change = earlier_counts.map(|it| format!("{:>9}", change(it[index].1, now)));
        writeln!(output, "{name:<16}{now:>9}{}", change.unwrap_or_default())?;
    }
    Ok(())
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
