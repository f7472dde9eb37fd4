//! Reads one line of a script.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::{FromStr, SplitWhitespace};
use std::time::Duration;

use engine::ui::{Finger, Insets, Key, Keystroke, Phase, Viewport};
use glam::{Vec2, vec2};

use crate::cli::start::parse_size;
use crate::platform::key_named;

const STEPS: &str = "device, tap, down, move, up, cancel, key, keydown, keyup, back, type, drop, clipboard, link, text-size, wait, \
                     refresh, suspend, resume, lose-focus, lose-surface, lose-gpu, frame, screenshot, clip, record, outline and report";
const PIXELS: RangeInclusive<f32> = -100_000.0..=100_000.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    Device(Viewport),
    Tap(String),
    /// With no position, the finger is where it was last.
    Touch(Finger, Phase, Option<Vec2>),
    Key(Keystroke),
    KeyDown(Keystroke),
    KeyUp(Keystroke),
    Type(String),
    Wait(u32),
    Refresh(u32, Duration),
    Suspend,
    Resume,
    LoseFocus,
    LoseSurface,
    LoseGpu,
    Frame,
    Screenshot(PathBuf),
    Clip(u32, PathBuf),
    Drop(PathBuf),
    Clipboard(String),
    Link(String),
    TextSize(f32),
    Outline,
    Record(u32, PathBuf),
    Report,
}

impl Step {
    /// `None` for a blank line or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        if line.trim_end().contains('\r') {
            return Err("lines must end in LF or CRLF, not in CR alone".into());
        }
        // Inside a word, as in a file's name, a # starts no comment.
        let starts_word = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
        let comment = line.match_indices('#').map(|(at, _)| at).find(starts_word);
        let line = line[..comment.unwrap_or(line.len())].trim();
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let mut words = Words(rest.split_whitespace());
        let step = match name.to_lowercase().as_str() {
            "" => return Ok(None),
            "device" => Self::Device(words.device()?),
            "tap" => Self::Tap(words.next("a widget's id")?.into()),
            "down" => Self::Touch(words.finger()?, Phase::Down, Some(words.position()?)),
            "move" => Self::Touch(words.finger()?, Phase::Move, Some(words.position()?)),
            "up" => Self::Touch(words.finger()?, Phase::Up, None),
            "cancel" => Self::Touch(words.finger()?, Phase::Cancel, None),
            "key" => Self::Key(words.key()?),
            "keydown" => Self::KeyDown(words.key()?),
            "keyup" => Self::KeyUp(words.key()?),
            "back" => Self::Key(Keystroke { key: Some(Key::Back), ..Keystroke::UNNAMED }),
            "type" => return Ok(Some(Self::Type(rest.trim().into()))),
            "drop" if rest.trim().is_empty() => return Err("a drop needs a file name".into()),
            "drop" => return Ok(Some(Self::Drop(rest.trim().into()))),
            "clipboard" => return Ok(Some(Self::Clipboard(rest.trim().replace("\\n", "\n")))),
            "link" => Self::Link(words.next("a link")?.into()),
            "text-size" => {
                Self::TextSize(words.number("the size, in percent,", 50.0..=400.0)? / 100.0)
            }
            "outline" => Self::Outline,
            "wait" => Self::Wait(words.number("the wait, in whole ticks,", 0..=1_000_000)?),
            "refresh" => Self::Refresh(
                words.number("the count of refreshes", 0..=1_000_000)?,
                Duration::from_secs(1).div_f64(words.number("the rate, in hertz,", 1.0..=1000.0)?),
            ),
            "suspend" => Self::Suspend,
            "resume" => Self::Resume,
            "lose-focus" => Self::LoseFocus,
            "lose-surface" => Self::LoseSurface,
            "lose-gpu" => Self::LoseGpu,
            "frame" => Self::Frame,
            "report" => Self::Report,
            // The name of the file is the rest of the line, spaces and all.
            "screenshot" if rest.to_lowercase().ends_with(".png") => {
                return Ok(Some(Self::Screenshot(rest.trim().into())));
            }
            "screenshot" => return Err("a screenshot needs a file name that ends in .png".into()),
            "clip" => {
                let ticks = words.number("the length, in whole ticks,", 1..=3600)?;
                let folder = rest.trim().split_once(char::is_whitespace).map(|(_, it)| it.trim());
                let folder = folder.ok_or("a clip needs a length, then a folder for its frames")?;
                return Ok(Some(Self::Clip(ticks, folder.into())));
            }
            "record" if rest.to_lowercase().ends_with(".wav") => {
                let ticks = words.number("the length, in whole ticks,", 1..=36_000)?;
                let (_, path) = rest.trim().split_once(char::is_whitespace).unwrap_or_default();
                return Ok(Some(Self::Record(ticks, path.trim().into())));
            }
            "record" => {
                return Err("a recording needs a length, then a file name that ends in .wav".into());
            }
            _ => return Err(format!("{name:?} is not a step; the steps are {STEPS}")),
        };
        match words.0.next() {
            None => Ok(Some(step)),
            Some(extra) => Err(format!("{extra:?} is one word too many for {name}")),
        }
    }
}

struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Words<'a> {
    fn next(&mut self, what: &str) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| format!("{what} is missing"))
    }

    fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, String>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.next(what)?;
        word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
            format!("{what} is {word:?}; use a number from {} to {}", range.start(), range.end())
        })
    }

    fn finger(&mut self) -> Result<Finger, String> {
        self.number("the finger, a whole number,", 0..=i64::MAX as u64).map(Finger)
    }

    fn position(&mut self) -> Result<Vec2, String> {
        Ok(vec2(self.number("x", PIXELS)?, self.number("y", PIXELS)?))
    }

    fn key(&mut self) -> Result<Keystroke, String> {
        key_named(self.next("a key's name")?).map_err(|error| error.to_string())
    }

    fn device(&mut self) -> Result<Viewport, String> {
        let pixels = parse_size(self.next("a size such as 1080x2340")?)?;
        let density = self.number("the scale", 0.25..=8.0)?;
        let most = (pixels / 4).as_vec2();
        let insets = match self.0.clone().next() {
            None => Insets::default(),
            Some(_) => Insets {
                top: self.number("the top inset", 0.0..=most.y)?,
                right: self.number("the right inset", 0.0..=most.x)?,
                bottom: self.number("the bottom inset", 0.0..=most.y)?,
                left: self.number("the left inset", 0.0..=most.x)?,
            },
        };
        Ok(Viewport::new(pixels, density, insets))
    }
}
