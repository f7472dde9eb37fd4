//! A puzzle's field as it is saved. A stored field has nothing afloat, so bubbles that a level
//! begins with in the air are kept in a list beside it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::field::{Bubble, Cell, Field};

#[derive(Serialize, Deserialize)]
struct Stored {
    field: Field,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    floating: Vec<(Cell, Bubble)>,
}

pub(super) fn serialize<S: Serializer>(field: &Field, serializer: S) -> Result<S::Ok, S::Error> {
    let (loose, mut field) = (field.loose(field.occupied()), field.clone());
    let floating = loose.iter().filter_map(|cell| Some((cell, field.take(cell)?))).collect();
    Stored { field, floating }.serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Field, D::Error> {
    let Stored { mut field, floating } = Stored::deserialize(deserializer)?;
    for (cell, bubble) in floating {
        if !(field.cells() - field.occupied()).iter().any(|free| free == cell) {
            return Err(de::Error::custom("a floating bubble is not in a free cell of the field"));
        }
        field.put(cell, bubble);
    }
    Ok(field)
}
