//! The solo puzzles' screens: the picker, a level, its result, and players' own sets.

mod help;
mod import;
mod imported;
mod layout;
mod level;
mod outcome;
mod picker;
mod save;
mod show;
mod thumbnail;

use std::rc::Rc;

pub use self::import::import;
pub use self::imported::ImportedScreen;
pub use self::level::{LevelScreen, Report};
pub use self::picker::PickerScreen;
use self::save::Place;
pub use self::save::Save;
use super::arena::Arena;
use super::{Transition, World};
use crate::play::puzzle::{Level, Pack, SHIPPED};
use crate::ui::Message;

/// One level of a pack.
#[derive(Clone)]
struct Spot {
    pack: Rc<Pack>,
    index: usize,
}

impl Spot {
    fn level(&self) -> &Level {
        &self.pack.levels[self.index]
    }

    fn place(&self) -> Place {
        Place { pack: self.pack.id.clone(), level: self.level().id.clone() }
    }

    fn name(&self, world: &World) -> Message {
        match &self.level().name {
            Some(name) => Message::verbatim(world.words.say(name)),
            None => Message::new("puzzle-number").count(self.index as u32 + 1),
        }
    }

    /// After the last of a shipped pack comes the first of the next.
    fn next(&self, world: &World) -> Option<Self> {
        if self.index + 1 < self.pack.levels.len() {
            return Some(Self { index: self.index + 1, ..self.clone() });
        }
        let pack = world.packs.get(usize::from(shipped_number(&self.pack.id)?))?;
        Some(Self { pack: Rc::clone(pack), index: 0 })
    }

    fn open(self, world: &mut World) -> Transition {
        Transition::Open(Box::new(LevelScreen::new(self, world)))
    }

    fn restart(self, world: &mut World) -> Transition {
        world.saves.change_puzzles(|save| save.keep_attempt(self.place(), None));
        self.open(world)
    }

    fn go_on(&self, world: &mut World) -> Transition {
        match self.next(world) {
            Some(next) => next.open(world),
            None => self.leave(world),
        }
    }

    fn skip(&self, world: &mut World) -> Transition {
        world.saves.change_puzzles(|save| save.skip(self));
        self.go_on(world)
    }

    fn leave(&self, world: &World) -> Transition {
        Transition::Open(Box::new(PickerScreen::at(self.clone(), world)))
    }
}

/// Counted from 1.
fn shipped_number(pack: &str) -> Option<u8> {
    (1..).zip(SHIPPED).find_map(|(number, id)| (id == pack).then_some(number))
}

fn arena(pack: &str) -> Arena {
    Arena::numbered(shipped_number(pack).unwrap_or(1))
}
