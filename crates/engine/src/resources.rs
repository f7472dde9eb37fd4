//! What the games have loaded from their files, each found by its type.

use std::any::{Any, type_name};

trait Resource: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Resource for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Default)]
pub struct Resources(Vec<Box<dyn Resource>>);

impl Resources {
    pub fn insert(&mut self, resource: impl Any + PartialEq) {
        self.0.push(Box::new(resource));
    }

    /// # Panics
    /// If no game has inserted a `T`, which is a fault in that game's `load`.
    #[expect(clippy::panic)]
    pub fn get<T: Any>(&self) -> &T {
        let found = self.0.iter().find_map(|it| (&**it as &dyn Any).downcast_ref());
        found.unwrap_or_else(|| panic!("no game has loaded a {}", type_name::<T>()))
    }
}

impl PartialEq for Resources {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len()
            && self.0.iter().zip(&other.0).all(|(ours, theirs)| (**ours).equals(&**theirs))
    }
}
