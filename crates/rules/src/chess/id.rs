//! The ids in the story and the cast, which become part of the keys of their text.

use common::Invalid;

/// Leaves room for a key's prefix and suffix.
const LONGEST: usize = 40;

pub(super) fn check_id(place: &str, id: &str) -> Result<(), Invalid> {
    let is_allowed = |it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_');
    if (1..=LONGEST).contains(&id.len()) && id.chars().all(is_allowed) {
        return Ok(());
    }
    let cause = format_args!("{id:?} is no id: use 1 to {LONGEST} ASCII letters, digits, - or _");
    Err(Invalid::new(place, cause))
}
