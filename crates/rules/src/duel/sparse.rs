//! What is off is left out of a file, so that adding a mechanic changes no file that does not use it.

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
