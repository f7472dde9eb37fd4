//! A field as it is saved: free of the grid's capacity, and checked on the way back in.

use common::{Invalid, within};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Bubble, Cell, Field, MOST_COLUMNS, MOST_ROWS, Shape};

#[derive(Serialize, Deserialize)]
struct StoredField {
    shape: Shape,
    top_is_narrow: bool,
    bubbles: Vec<(Cell, Bubble)>,
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (shape, top_is_narrow) = (self.shape(), self.is_narrow(0));
        StoredField { shape, top_is_narrow, bubbles: self.bubbles().collect() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredField::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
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
