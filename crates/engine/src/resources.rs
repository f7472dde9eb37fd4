//! What the games have loaded from their files, each found by its type.

use std::any::{Any, type_name};

#[derive(Default)]
pub struct Resources(Vec<Box<dyn Any>>);

impl Resources {
    pub fn insert(&mut self, resource: impl Any) {
        self.0.push(Box::new(resource));
    }

    /// # Panics
    /// If no game has inserted a `T`, which is a fault in that game's `load`.
    #[expect(clippy::panic)]
    pub fn get<T: Any>(&self) -> &T {
        let found = self.0.iter().find_map(|it| it.downcast_ref());
        found.unwrap_or_else(|| panic!("no game has loaded a {}", type_name::<T>()))
    }

    pub fn differ_in<T: Any + PartialEq>(&self, other: &Self) -> bool {
        self.get::<T>() != other.get::<T>()
    }
}
