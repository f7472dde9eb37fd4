//! Reads the duel's figures.

use super::{FileError, TextFile};
use crate::rules::duel::Balance;

pub fn parse_balance(file: &TextFile) -> Result<Balance, FileError> {
    let balance: Balance = file.parse_toml()?;
    balance.validate().map_err(|fault| file.error(fault))?;
    Ok(balance)
}
