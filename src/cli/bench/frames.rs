//! A benchmark frame by frame: as CSV, and as a plot.

use std::io::{self, Write};
use std::time::Duration;

use engine::Sample;
use engine::render::{FrameCounts, FrameTime};

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub(super) fn write_csv(output: &mut impl Write, samples: &[Sample]) -> io::Result<()> {
    let columns =
        "frame,frame_ms,cpu_ms,gpu_ms,passes,draw_calls,upload_bytes,overdraw,bubbles,particles";
    writeln!(output, "{columns}")?;
    for (frame, Sample { time, overdraw, bubbles, particles }) in (1..).zip(samples) {
        let times = [Some(time.whole), Some(time.cpu), time.gpu]
            .map(|time| time.map(|it| format!("{:.3}", milliseconds(it))).unwrap_or_default());
        let FrameCounts { passes, draw_calls, upload_bytes, .. } = time.counts;
        let counts =
            format!("{passes},{draw_calls},{upload_bytes},{overdraw:.3},{bubbles},{particles}");
        writeln!(output, "{frame},{},{counts}", times.join(","))?;
    }
    Ok(())
}

const BUDGET_MS: f64 = 1000.0 / 60.0;
/// The edges of the plot, in a picture of 960 by 400.
const LEFT: f64 = 70.0;
const RIGHT: f64 = 940.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 360.0;

type Series = (&'static str, &'static str, fn(&FrameTime) -> Option<Duration>);
const SERIES: [Series; 3] = [
    ("GPU", "#FF3D8B", |time| time.gpu),
    ("frame", "#FFB020", |time| Some(time.whole)),
    ("CPU", "#22D3C5", |time| Some(time.cpu)),
];

pub(super) fn write_plot(output: &mut impl Write, samples: &[Sample]) -> io::Result<()> {
    let slowest = samples.iter().map(|it| milliseconds(it.time.whole)).fold(BUDGET_MS, f64::max);
    let step = (slowest / 25.0).ceil() * 5.0;
    let x = |frame: usize| LEFT + (RIGHT - LEFT) * frame as f64 / (samples.len() - 1).max(1) as f64;
    let y = |ms: f64| BOTTOM - (BOTTOM - TOP) * ms / (5.0 * step);
    let text = |x: f64, y: f64, fill: &str, text: &str| {
        format!(r#"<text x="{x:.0}" y="{y:.0}" fill="{fill}" text-anchor="end">{text}</text>"#)
    };
    let level =
        |ms: f64, style: &str| format!(r#"<path d="M{LEFT} {:.1}H{RIGHT}" {style}/>"#, y(ms));

    writeln!(
        output,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="960" height="400" font-family="sans-serif" font-size="14">"#
    )?;
    writeln!(output, r##"<rect width="960" height="400" fill="#1B1035"/>"##)?;
    for ms in (0..=5).map(|line| f64::from(line) * step) {
        writeln!(output, "{}", level(ms, r##"stroke="#3A2A60""##))?;
        writeln!(output, "{}", text(LEFT - 8.0, y(ms) + 5.0, "#CDB8F0", &format!("{ms} ms")))?;
    }
    writeln!(output, "{}", level(BUDGET_MS, r##"stroke="#FFF4E0" stroke-dasharray="6""##))?;
    writeln!(output, "{}", text(RIGHT, y(BUDGET_MS) - 5.0, "#FFF4E0", "60 fps"))?;
    writeln!(
        output,
        "{}",
        text(RIGHT, BOTTOM + 24.0, "#CDB8F0", &format!("frame {}", samples.len()))
    )?;
    for (index, (name, colour, of)) in (0..).zip(SERIES) {
        let point = |(frame, sample): (usize, &Sample)| {
            Some(format!("{:.1},{:.1} ", x(frame), y(milliseconds(of(&sample.time)?))))
        };
        let points: String = samples.iter().enumerate().filter_map(point).collect();
        if !points.is_empty() {
            writeln!(output, r#"<polyline points="{points}" fill="none" stroke="{colour}"/>"#)?;
            writeln!(output, "{}", text(RIGHT - 70.0 * f64::from(index), 26.0, colour, name))?;
        }
    }
    writeln!(output, "</svg>")
}
