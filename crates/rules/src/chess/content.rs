//! Reads the files of Purgatory Chess.

use common::{Assets, FileError};

use crate::chess::{Balance, Cast, Story};

/// All that the data files say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Content {
    pub balance: Balance,
    pub cast: Cast,
    pub story: Story,
}

pub fn load_content(source: &dyn Assets) -> Result<Content, FileError> {
    let file = source.asset("chess/balance.toml")?;
    let balance: Balance = file.parse_toml()?;
    balance.validate().map_err(|fault| file.error(fault))?;

    let file = source.asset("chess/cast.toml")?;
    let cast = Cast::new(file.parse_toml()?).map_err(|fault| file.error(fault))?;

    let file = source.asset("chess/story.toml")?;
    let story = Story::new(file.parse_toml()?, &cast).map_err(|fault| file.error(fault))?;
    Ok(Content { balance, cast, story })
}
