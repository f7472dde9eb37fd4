//! The engine's options, and `setoption`.

use clap::ValueEnum;
use common::Invalid;
use rules::chess::Skill;

use super::command::is;

pub(super) const LISTING: &str = "\
    option name Level type combo default Death var Easy var Medium var Hard var Death\n\
    option name Seed type spin default 0 min 0 max 2147483647\n\
    option name Ponder type check default false";

pub(super) struct Options {
    pub skill: Skill,
    pub seed: u64,
    /// Whether `bestmove` names a reply to ponder on.
    pub ponders: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { skill: Skill::Death, seed: 0, ponders: false }
    }
}

impl Options {
    /// A name and a value may each be several words.
    pub fn set(&mut self, words: &[String]) -> Result<(), Invalid> {
        let mut parts = words.splitn(2, |word| is(word, "value"));
        let name = match parts.next() {
            Some([keyword, name @ ..]) if is(keyword, "name") => name.join(" "),
            _ => return Err(Invalid::new("setoption", "write `setoption name NAME value VALUE`")),
        };
        let value = parts.next().unwrap_or_default().join(" ");
        let fault = |wanted: &str| {
            let found = if value.is_empty() { "missing".into() } else { format!("{value:?}") };
            Invalid::new(
                format_args!("option {name}"),
                format_args!("the value is {found}; use {wanted}"),
            )
        };
        match name.to_lowercase().as_str() {
            "level" => {
                self.skill = Skill::from_str(&value, true)
                    .map_err(|_| fault("Easy, Medium, Hard or Death"))?;
            }
            "seed" => {
                self.seed =
                    value.parse().map_err(|_| fault("a whole number from 0 to 2147483647"))?
            }
            "ponder" => {
                self.ponders = value.to_lowercase().parse().map_err(|_| fault("true or false"))?
            }
            _ => {
                let cause = "there is no such option; they are Level, Seed and Ponder";
                return Err(Invalid::new(format_args!("option {name:?}"), cause));
            }
        }
        Ok(())
    }
}
