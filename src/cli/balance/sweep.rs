//! One figure of the balance, and the values to try for it.

use std::str::FromStr;

use common::Invalid;
use rules::duel::Balance;
use serde_json::Value;

const MOST_VALUES: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Sweep {
    /// As in the balance's file, with a dot between the parts and an index in brackets.
    pub key: String,
    values: Vec<f64>,
}

impl FromStr for Sweep {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (key, list) =
            text.split_once('=').ok_or("write it as KEY=VALUES, such as gems.to_win=9,12")?;
        let mut values = Vec::new();
        for part in list.split(',') {
            values.extend(range(part)?.take(MOST_VALUES + 1));
            if values.len() > MOST_VALUES {
                return Err(format!("a sweep has {MOST_VALUES} values at most"));
            }
        }
        Ok(Self { key: key.trim().into(), values })
    }
}

/// `FROM..TO:STEP`, with both ends; or `FROM..TO` in steps of 1; or one number.
fn range(text: &str) -> Result<impl Iterator<Item = f64>, String> {
    let number = |text: &str| {
        let parsed = text.trim().parse().ok().filter(|it: &f64| it.is_finite());
        parsed.ok_or_else(|| format!("{text:?} is not a number"))
    };
    let (ends, step) = text.split_once(':').unwrap_or((text, "1"));
    let (from, to) = ends.split_once("..").unwrap_or((ends, ends));
    let (from, to, step) = (number(from)?, number(to)?, number(step)?);
    if from > to || step <= 0.0 {
        return Err(format!("{text:?} does not rise"));
    }
    // Rounded, so that a step such as 0.1 reaches the end and prints as it was meant.
    let nth = move |index: u32| ((from + step * f64::from(index)) * 1e6).round() / 1e6;
    Ok((0..).map(nth).take_while(move |&value| value <= to))
}

impl Sweep {
    /// `usual` with each value in turn.
    pub fn balances(&self, usual: &Balance) -> Result<Vec<(f64, Balance)>, Invalid> {
        let fault = |cause: String| Invalid::new("sweep", format!("{}: {cause}", self.key));
        let pointer = format!("/{}", self.key.replace(['.', '['], "/").replace(']', ""));
        let with = |&value: &f64| {
            let mut tree = serde_json::to_value(usual).map_err(|it| fault(it.to_string()))?;
            let figure = tree.pointer_mut(&pointer).filter(|it| it.is_number());
            *figure.ok_or_else(|| fault("the balance has no such figure".into()))? =
                if value.fract() == 0.0 { Value::from(value as i64) } else { value.into() };
            let balance: Balance =
                serde_json::from_value(tree).map_err(|it| fault(it.to_string()))?;
            balance.validate().map_err(|it| Invalid::new("sweep", it.to_string()))?;
            Ok((value, balance))
        };
        self.values.iter().map(with).collect()
    }
}
