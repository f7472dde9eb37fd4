//! Which level of which pack.

use std::fmt::{self, Write};
use std::num::NonZeroUsize;
use std::rc::Rc;

use engine::World;
use engine::kit::arena::Arena;
use engine::render::Repertoire;
use engine::ui::Message;
use rules::play::puzzle::{Level, Pack, SHIPPED, Shipped};
use serde::{Deserialize, Serialize};

use super::designer::{self, DesignersSet};
use crate::arenas;

/// The id of the pack of one that a draft is tried in.
const DRAFT: &str = "draft";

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

    pub(super) fn of_draft(level: Level) -> Self {
        Self { pack: Rc::new(Pack::imported(DRAFT, [level])), index: 0 }
    }

    pub(super) fn is_draft(&self) -> bool {
        self.pack.id == DRAFT
    }

    /// Stars and attempts are not saved for a level that is still being made.
    pub(super) fn is_kept(&self) -> bool {
        ![DRAFT, designer::PACK_ID].contains(&self.pack.id.as_str())
    }

    /// What has become of it, if its pack has been read again since.
    pub(super) fn reloaded(&self, world: &World) -> Option<Self> {
        let pack = reloaded(&self.pack, world)?;
        let (levels, old) = (&pack.levels, self.level());
        let same = levels.iter().position(|it| it.board == old.board && it.name == old.name);
        let index = same
            .or_else(|| levels.iter().position(|it| it.name.is_some() && it.name == old.name))
            .unwrap_or(self.index.min(levels.len() - 1));
        Some(Self { pack, index })
    }

    pub(super) fn level(&self) -> &Level {
        &self.pack.levels[self.index]
    }

    pub(super) fn id(&self) -> LevelId {
        LevelId { pack: self.pack.id.clone(), level: self.level().id.clone() }
    }

    /// A shipped level's is in the Fluent files. Any other, or one that they lack, is its heading, or
    /// its number if the font cannot draw that.
    pub fn name(&self, world: &World) -> Message {
        let (level, words) = (self.level(), &world.words);
        let translated = Message::keyed(format_args!("puzzle-name-{}", Slug(&level.id)));
        if shipped(&self.pack.id).is_some() && words.find(translated, words.language).is_some() {
            return translated;
        }
        let heading = level.name.as_ref().map_or("", |name| words.say(name));
        legible(heading, world).unwrap_or(match self.is_draft() {
            true => Message::new("draft-unnamed"),
            false => Message::new("puzzle-number").count(level.number as u32),
        })
    }

    /// After the last of a shipped pack comes the first of the next.
    pub(super) fn next(&self, shipped: &[Rc<Pack>]) -> Option<Self> {
        if self.index + 1 < self.pack.levels.len() {
            return Some(Self { index: self.index + 1, ..self.clone() });
        }
        let pack = shipped.iter().skip_while(|pack| pack.id != self.pack.id).nth(1)?;
        Some(Self { pack: Rc::clone(pack), index: 0 })
    }
}

/// The packs that come from files which a reload reads again.
pub(super) fn loaded(world: &World) -> impl Iterator<Item = &Rc<Pack>> + Clone {
    world.get::<Packs>().iter().chain(&world.get::<DesignersSet>().pack)
}

/// The pack that has taken this one's place, if one has.
pub(super) fn reloaded(old: &Rc<Pack>, world: &World) -> Option<Rc<Pack>> {
    loaded(world).find(|pack| pack.id == old.id && !Rc::ptr_eq(pack, old)).cloned()
}

/// A name that a player gave, unless it is empty or the font cannot draw it.
pub(super) fn legible(name: &str, world: &World) -> Option<Message> {
    world.get::<Repertoire>().legible(name).map(|name| Message::verbatim(&name))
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

pub(super) fn shipped(pack: &str) -> Option<Shipped> {
    SHIPPED.into_iter().find(|shipped| shipped.id == pack)
}

pub(super) fn arena(pack: &str) -> Arena {
    arenas::numbered(shipped(pack).map_or(1, |pack| pack.arena))
}
