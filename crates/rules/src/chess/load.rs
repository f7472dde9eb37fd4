//! Reads the files of Purgatory Chess.

use common::{Assets, FileError};

use crate::chess::{Balance, Cast, Lore, Story};

pub fn load_lore(source: &dyn Assets) -> Result<Lore, FileError> {
    let file = source.asset("chess/balance.toml")?;
    let balance: Balance = file.parse_toml()?;
    balance.validate().map_err(|fault| file.error(fault))?;

    let file = source.asset("chess/cast.toml")?;
    let cast = Cast::new(file.parse_toml()?).map_err(|fault| file.error(fault))?;

    let file = source.asset("chess/story.toml")?;
    let story = Story::new(file.parse_toml()?, &cast).map_err(|fault| file.error(fault))?;
    Ok(Lore { balance, cast, story })
}
