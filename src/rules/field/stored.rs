//! A field as it is saved: free of the grid's capacity, and checked on the way back in.

use serde::{Deserialize, Serialize};

use super::{Bubble, Cell, Field, MOST_COLUMNS, MOST_ROWS, Shape};
use crate::rules::{Invalid, within};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredField {
    shape: Shape,
    top_is_narrow: bool,
    bubbles: Vec<(Cell, Bubble)>,
}

impl From<Field> for StoredField {
    fn from(field: Field) -> Self {
        Self {
            shape: field.shape(),
            top_is_narrow: field.is_narrow(0),
            bubbles: field.bubbles().collect(),
        }
    }
}

impl TryFrom<StoredField> for Field {
    type Error = Invalid;

    fn try_from(stored: StoredField) -> Result<Self, Invalid> {
        within("columns", stored.shape.columns, 2..=MOST_COLUMNS as u8)?;
        within("rows", stored.shape.rows, 1..=MOST_ROWS as u8)?;
        let mut field = Self::empty(stored.shape, stored.top_is_narrow);
        for (cell, bubble) in stored.bubbles {
            within("row", cell.row, 0..=stored.shape.rows - 1)?;
            within("column", cell.column, 0..=field.row_width(cell.row) - 1)?;
            field.put(cell, bubble);
        }
        field.check_nothing_floats().map_err(|fault| fault.under("row"))?;
        Ok(field)
    }
}
