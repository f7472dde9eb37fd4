//! Reads the duel's figures.

use common::{FileError, TextFile};

use crate::duel::Balance;

pub fn parse_balance(file: &TextFile) -> Result<Balance, FileError> {
    let balance: Balance = file.parse_toml()?;
    balance.validate().map_err(|fault| file.error(fault))?;
    Ok(balance)
}
