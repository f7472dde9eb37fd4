//! `reprieve script`: the whole app, driven a line at a time, with no window.

mod step;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, BufRead, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use common::{FileError, Invalid, MOST_BYTES, TextFile};
use engine::Source;
use engine::ui::{Input, Keystroke, Outline, Phase, Viewport};
use glam::Vec2;

use self::step::Step;
use super::output::write_file;
use super::start::Start;
use super::{Failure, print_json_line};
use crate::app::{Delivery, Headless, Launch};
use crate::platform::{self, Folder};

/// More than any screen can sense. It bounds what a script can make the runner remember.
const MOST_FINGERS: usize = 1000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The script; `-` reads standard input and answers line by line
    file: PathBuf,
    #[command(flatten)]
    start: Start,
}

pub(super) fn run(
    arguments: Arguments,
    source: Source,
    saves: Option<Folder>,
) -> Result<(), Failure> {
    let mut launch = arguments.start.launch(source, Launch::default());
    launch.access.transport = Some(platform::TRANSPORT);
    if let Some(folder) = saves {
        launch.storage = Arc::new(folder);
    }
    let host = Headless::new(launch)?;
    let (display, fingers) = (host.app.world().viewport, BTreeMap::new());
    let mut runner = Runner { host, display, text_size: 1.0, outline: Outline::default(), fingers };
    if arguments.file == Path::new("-") {
        runner.follow_standard_input()
    } else {
        runner.follow_file(&TextFile::read(&arguments.file)?)
    }
}

#[derive(Clone, Copy)]
struct Place<'a> {
    file: &'a str,
    line: u64,
}

impl Place<'_> {
    fn error(self, cause: impl Display) -> Failure {
        FileError::new(self.file, Invalid::new(format_args!("line {}", self.line), cause)).into()
    }
}

struct Runner {
    host: Headless,
    /// At the usual size of text.
    display: Viewport,
    text_size: f32,
    /// The latest that was printed.
    outline: Outline,
    /// Where each finger that is down was last.
    fingers: BTreeMap<u64, Vec2>,
}

impl Runner {
    /// Reads the whole file first, so that a slip on its last line costs no time.
    fn follow_file(&mut self, file: &TextFile) -> Result<(), Failure> {
        let mut steps = Vec::new();
        for (line, text) in (1..).zip(file.text().lines()) {
            let place = Place { file: &file.name, line };
            steps.extend(Step::parse(text).map_err(|it| place.error(it))?.map(|it| (it, place)));
        }
        steps.into_iter().try_for_each(|(step, place)| self.perform(step, place))
    }

    fn follow_standard_input(&mut self) -> Result<(), Failure> {
        let (mut input, mut text) = (io::stdin().lock(), String::new());
        for line in 1.. {
            let place = Place { file: "standard input", line };
            text.clear();
            let read = (&mut input).take(MOST_BYTES + 1).read_line(&mut text);
            match read.map_err(|error| place.error(error))? as u64 {
                0 => break,
                1..=MOST_BYTES => {}
                _ => return Err(place.error("the line is too long; the limit is 1 MB")),
            }
            let step = Step::parse(text.trim_start_matches('\u{feff}'));
            if let Some(step) = step.map_err(|cause| place.error(cause))? {
                self.perform(step, place)?;
            }
        }
        Ok(())
    }

    fn perform(&mut self, step: Step, place: Place) -> Result<(), Failure> {
        let Self { host, display, text_size, outline, fingers } = self;
        match step {
            Step::Device(viewport) => {
                *display = viewport;
                host.app.set_viewport(display.with_text_size(*text_size));
            }
            Step::TextSize(size) => {
                *text_size = size;
                host.app.set_viewport(display.with_text_size(size));
            }
            Step::Tap(id) => host.tap(&id).map_err(|ids| {
                let (screen, ids) = (
                    host.app.report().screen,
                    Vec::from_iter(ids.iter().map(|id| &**id)).join(", "),
                );
                place.error(format_args!("the {screen} screen has no widget {id:?}; it has {ids}"))
            })?,
            Step::Touch(finger, phase, at) => {
                // Phones report fingers that were never down, so a script may too.
                let at = at.or(fingers.remove(&finger.0)).unwrap_or_default();
                if matches!(phase, Phase::Down | Phase::Move) {
                    fingers.insert(finger.0, at);
                }
                if fingers.len() > MOST_FINGERS {
                    return Err(place.error(format_args!("over {MOST_FINGERS} fingers are down")));
                }
                host.app.input(Input::Touch { finger, phase, at });
            }
            Step::Key(stroke) => host.press(stroke),
            Step::KeyDown(stroke) => host.app.strike(stroke),
            Step::KeyUp(stroke) => host.release(stroke),
            Step::Type(text) => {
                for text in text.chars().map(Some) {
                    host.press(Keystroke { text, ..Keystroke::UNNAMED });
                }
            }
            Step::Drop(path) => host.app.receive(Delivery::of_path(&path)),
            Step::Clipboard(text) => host.clipboard = text,
            Step::Link(link) => host.app.receive(Delivery::Link(link)),
            Step::Outline => {
                *outline = host.app.outline_after(outline);
                print_json_line(&mut io::stdout().lock(), outline)?;
            }
            Step::Wait(ticks) => host.wait(ticks),
            Step::Refresh(count, interval) => {
                (0..count)
                    .try_for_each(|_| host.refresh(interval))
                    .map_err(|it| place.error(it))?;
            }
            Step::Suspend => host.suspend(),
            Step::Resume => host.app.resume(),
            Step::LoseGpu => host.lose_gpu(),
            Step::LoseSurface => host.lose_surface(),
            Step::LoseFocus => host.app.lose_focus(),
            Step::Frame => _ = host.picture().map_err(|error| place.error(error))?,
            Step::Screenshot(path) => screenshot(host, &path, place)?,
            Step::Clip(ticks, folder) => {
                for tick in 1..=ticks {
                    host.wait(1);
                    screenshot(host, &folder.join(format!("{tick:04}.png")), place)?;
                }
            }
            Step::Record(ticks, path) => {
                let samples = host.listen(ticks);
                write_file(&path, |file| write_wav(file, &samples).map_err(io::Error::other))
                    .map_err(|it| place.error(it))?;
            }
            Step::Report => print_json_line(&mut io::stdout().lock(), &host.report())?,
        }
        host.finish_saving();
        Ok(())
    }
}

fn screenshot(host: &mut Headless, path: &Path, place: Place) -> Result<(), Failure> {
    let picture = host.picture().map_err(|error| place.error(error))?;
    let picture =
        picture.ok_or_else(|| place.error("a suspended app draws nothing; `resume` first"))?;
    write_file(path, |file| Ok(picture.write_png(file)?)).map_err(|it| place.error(it))
}

/// In floating point, so that a sample that would clip can still be seen.
fn write_wav(file: impl Write + Seek, samples: &[f32]) -> hound::Result<()> {
    let (sample_rate, sample_format) = (Headless::SAMPLE_RATE, hound::SampleFormat::Float);
    let format = hound::WavSpec { channels: 2, sample_rate, bits_per_sample: 32, sample_format };
    let mut writer = hound::WavWriter::new(file, format)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()
}
