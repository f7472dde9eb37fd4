//! The inputs of a run as text, such as `R40 RJ12 -6 A1`: buttons, and for how many ticks.

use std::sync::Arc;
use std::{fmt, iter};

use serde::{Deserialize, Serialize};

use crate::maze::Input;

const LETTERS: [(char, Input); 5] = [
    ('L', Input::LEFT),
    ('R', Input::RIGHT),
    ('J', Input::JUMP),
    ('A', Input::ATTACK),
    ('S', Input::SPECIAL),
];
const MOST_TICKS: usize = 100_000;

/// An `Arc`, since a save that holds one is cloned during a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct InputLog(pub Arc<[Input]>);

/// A line of a file of runs.
#[derive(Serialize, Deserialize)]
pub struct Replay {
    pub character: String,
    #[serde(default = "full_reach")]
    pub reach: u8,
    pub inputs: InputLog,
}

fn full_reach() -> u8 {
    100
}

impl TryFrom<String> for InputLog {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut inputs = Vec::new();
        for word in text.split_whitespace() {
            let fault = || {
                format!("{word:?} is not some of L, R, J, A and S, or -, and then a count of ticks")
            };
            let (letters, count) =
                word.split_at(word.find(|it: char| it.is_ascii_digit()).ok_or_else(fault)?);
            let button = |letter: char| {
                LETTERS.iter().find(|it| it.0.eq_ignore_ascii_case(&letter)).map(|it| it.1)
            };
            let mut buttons = letters.chars().filter(|&letter| letter != '-').map(button);
            let input = buttons
                .try_fold(Input::NONE, |input, button| Some(input.with(button?)))
                .ok_or_else(fault)?;
            let count: usize = count.parse().map_err(|_| fault())?;
            if count > MOST_TICKS - inputs.len() {
                return Err(format!("there are over {MOST_TICKS} ticks"));
            }
            inputs.extend(iter::repeat_n(input, count));
        }
        Ok(Self(inputs.into()))
    }
}

impl fmt::Display for InputLog {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, stretch) in self.0.chunk_by(Input::eq).enumerate() {
            let letters =
                String::from_iter(LETTERS.iter().filter(|it| stretch[0].has(it.1)).map(|it| it.0));
            let (gap, letters) =
                (if index > 0 { " " } else { "" }, if letters.is_empty() { "-" } else { &letters });
            write!(formatter, "{gap}{letters}{}", stretch.len())?;
        }
        Ok(())
    }
}

impl From<InputLog> for String {
    fn from(input_log: InputLog) -> Self {
        input_log.to_string()
    }
}
