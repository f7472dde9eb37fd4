//! The figures that the game ships with. Nothing else is refereed.

use common::{FileError, TextFile};
use online::Rulebook;
use rules::duel::{TwistBook, parse_balance};
use rules::play::SoloBook;

macro_rules! asset {
    ($name:literal) => {
        &TextFile::new($name, include_str!(concat!("../assets/", $name)))
    };
}

pub fn rulebook() -> Result<Rulebook, FileError> {
    let balance = parse_balance(asset!("balance.toml"))?;
    Ok(Rulebook { balance, twists: TwistBook::parse(asset!("twists.toml"))? })
}

pub fn solo_book() -> Result<SoloBook, FileError> {
    SoloBook::parse(asset!("solo.toml"))
}
