//! Codes that people read out and type.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Code<const DIGITS: usize>(u64);

pub type RoomCode = Code<8>;
/// It carries a player to another device, once.
pub type MoveCode = Code<12>;

impl<const DIGITS: usize> Code<DIGITS> {
    pub const DIGITS: usize = DIGITS;
    const COUNT: u64 = 10u64.pow(DIGITS as u32);

    pub fn from_random(bits: u64) -> Self {
        Self(bits % Self::COUNT)
    }

    /// In fours, to be read.
    pub fn grouped(self) -> String {
        let digits = self.to_string();
        Vec::from_iter(digits.as_bytes().chunks(4).map(String::from_utf8_lossy)).join(" ")
    }
}

impl<const DIGITS: usize> fmt::Display for Code<DIGITS> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:0DIGITS$}", self.0)
    }
}

impl<const DIGITS: usize> FromStr for Code<DIGITS> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.replace(|it: char| it.is_whitespace() || it == '-', "");
        let is_whole = digits.len() == DIGITS && digits.bytes().all(|it| it.is_ascii_digit());
        let number = digits.parse().ok().filter(|_| is_whole);
        number.map(Self).ok_or_else(|| format!("a code has {DIGITS} digits"))
    }
}

impl<const DIGITS: usize> TryFrom<u64> for Code<DIGITS> {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        (number < Self::COUNT).then_some(Self(number)).ok_or("the code has too many digits")
    }
}

impl<const DIGITS: usize> From<Code<DIGITS>> for u64 {
    fn from(code: Code<DIGITS>) -> Self {
        code.0
    }
}
