//! The parts that formats build a three-way merge from. Each changes `ours` by what `theirs` has
//! changed since `base`.

use std::collections::BTreeMap;

/// For a thing that cannot be combined. If both have changed it, ours stands.
pub fn either<T: PartialEq>(ours: &mut T, theirs: T, base: &T) {
    if ours == base {
        *ours = theirs;
    }
}

/// For a figure that only grows.
pub fn count(ours: &mut u32, theirs: u32, base: u32) {
    *ours = ours.saturating_add(theirs.saturating_sub(base));
}

/// What they added comes after ours, and what they removed goes.
pub fn list<T: PartialEq>(ours: &mut Vec<T>, theirs: Vec<T>, base: &[T]) {
    ours.retain(|item| theirs.contains(item) || !base.contains(item));
    for item in theirs {
        if !base.contains(&item) && !ours.contains(&item) {
            ours.push(item);
        }
    }
}

/// For a map that never loses a key. `combine` is given the values of a key that both have.
pub fn map<K: Ord, V>(
    ours: &mut BTreeMap<K, V>,
    theirs: BTreeMap<K, V>,
    mut combine: impl FnMut(&K, &mut V, V),
) {
    for (key, value) in theirs {
        match ours.get_mut(&key) {
            Some(own) => combine(&key, own, value),
            None => _ = ours.insert(key, value),
        }
    }
}
