//! Which level of which pack.

use std::fmt::{self, Write};
use std::num::NonZeroUsize;
use std::rc::Rc;

use engine::kit::arena::Arena;
use engine::ui::{Message, Words};
use rules::play::puzzle::{Level, Pack, SHIPPED};
use serde::{Deserialize, Serialize};

use crate::arenas;

/// The shipped ones.
pub type Packs = Vec<Rc<Pack>>;

#[derive(Clone)]
pub struct LevelRef {
    pub(super) pack: Rc<Pack>,
    pub(super) index: usize,
}

/// How a save names a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LevelId {
    pub pack: String,
    pub level: String,
}

impl LevelId {
    pub fn is(&self, pack: &Pack, index: usize) -> bool {
        self.pack == pack.id && self.level == pack.levels[index].id
    }
}

impl LevelRef {
    pub fn numbered(number: NonZeroUsize, packs: &[Rc<Pack>]) -> Option<Self> {
        let mut all =
            packs.iter().flat_map(|pack| (0..pack.levels.len()).map(move |index| (pack, index)));
        all.nth(number.get() - 1).map(|(pack, index)| Self { pack: Rc::clone(pack), index })
    }

    pub(super) fn level(&self) -> &Level {
        &self.pack.levels[self.index]
    }

    pub(super) fn id(&self) -> LevelId {
        LevelId { pack: self.pack.id.clone(), level: self.level().id.clone() }
    }

    /// A shipped level's is in the Fluent files. Any other, or one that they lack, is its heading.
    pub fn name(&self, words: &Words) -> Message {
        let level = self.level();
        let Some(heading) = &level.name else {
            return Message::new("puzzle-number").count(level.number as u32);
        };
        let shipped = Message::keyed(format_args!("puzzle-name-{}", Slug(&level.id)));
        if shipped_number(&self.pack.id).is_some() && words.find(shipped, words.language).is_some()
        {
            shipped
        } else {
            Message::verbatim(words.say(heading))
        }
    }

    /// After the last of a shipped pack comes the first of the next.
    pub(super) fn next(&self, shipped: &[Rc<Pack>]) -> Option<Self> {
        if self.index + 1 < self.pack.levels.len() {
            return Some(Self { index: self.index + 1, ..self.clone() });
        }
        let pack = shipped.get(usize::from(shipped_number(&self.pack.id)?))?;
        Some(Self { pack: Rc::clone(pack), index: 0 })
    }
}

/// A name as part of a Fluent key: in lower case, with hyphens for spaces, and with nothing else
/// but ASCII letters and digits. It is written in place, since names are looked up on every frame.
struct Slug<'a>(&'a str);

impl fmt::Display for Slug<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hyphenated = self.0.chars().map(|it| if it == ' ' { '-' } else { it });
        let mut kept = hyphenated.filter(|&it| it.is_ascii_alphanumeric() || it == '-');
        kept.try_for_each(|it| formatter.write_char(it.to_ascii_lowercase()))
    }
}

/// Counted from 1.
pub(super) fn shipped_number(pack: &str) -> Option<u8> {
    (1..).zip(SHIPPED).find_map(|(number, id)| (id == pack).then_some(number))
}

pub(super) fn arena(pack: &str) -> Arena {
    arenas::numbered(shipped_number(pack).unwrap_or(1))
}
