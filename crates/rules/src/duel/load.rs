//! Reads the duel's figures.

use common::{FileError, TextFile, within};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::duel::{AimError, Balance};
use crate::field::Aim;

pub fn parse_balance(file: &TextFile) -> Result<Balance, FileError> {
    let balance: Balance = file.parse_toml()?;
    balance.validate().map_err(|fault| file.error(fault))?;
    Ok(balance)
}

impl Serialize for AimError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f32(f32::from(self.0) / f32::from(Aim::PER_DEGREE))
    }
}

impl<'de> Deserialize<'de> for AimError {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let degrees = f32::deserialize(deserializer)?;
        within("", degrees, 0.0..=45.0).map_err(|fault| de::Error::custom(fault.cause))?;
        Ok(Self((degrees * f32::from(Aim::PER_DEGREE)).round() as u8))
    }
}
