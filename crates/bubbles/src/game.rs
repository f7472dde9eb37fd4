//! What the app is told about this game.

use std::collections::BTreeSet;
use std::rc::Rc;

use common::{Assets, FileError, TextFile};
use engine::save::Saves;
use engine::ui::{Language, Message, Words};
use engine::{Game, Resources, Source};
use rules::duel::{Balance, TwistBook, parse_balance};
use rules::field::Power;
use rules::play::descent::Book;
use rules::play::puzzle::Pack;
use rules::play::{Scenario, SoloBook};

use crate::duel::internet::Accounts;
use crate::modes::{self, AWARDS};
use crate::progress::{Progress, inherit_preferences};
use crate::puzzle::{self, DesignersSet, Packs};
use crate::waiting::{WaitingDuel, WaitingSeries, forget_counted_duel};
use crate::{art, cues, powers, tracks, twists};

const SOLO_FILE: &str = "solo.toml";
const DESCENT_FILE: &str = "descent.toml";

pub const GAME: Game = Game {
    name: "bubbles",
    art: |resources| {
        let emblems = Power::ALL.map(|power| powers::style(power).emblem_file);
        let names = resources.get::<Book>().relics.iter().map(|relic| relic.twist.name.as_str());
        // An award may wear a relic's picture, whether or not a designer has kept that relic.
        let relics = BTreeSet::from_iter(names.chain(AWARDS.iter().map(|award| award.relic)));
        let relics = relics.into_iter().map(|name| format!("relics/{name}.svg"));
        art::FILES.iter().chain(&emblems).map(|&file| file.into()).chain(relics).collect()
    },
    cues: cues::ALL,
    tracks: tracks::ALL,
    load,
    check_text,
    open_saves,
    tile: None,
};

/// From the file that `--balance` names, if it names one.
pub fn load_balance(source: &Source) -> Result<Balance, FileError> {
    parse_balance(&source.named_or("balance", "balance.toml")?)
}

pub fn load_twists(source: &Source) -> Result<TwistBook, FileError> {
    TwistBook::parse(&source.asset(twists::FILE)?)
}

pub fn load_solo(source: &Source) -> Result<SoloBook, FileError> {
    SoloBook::parse(&source.asset(SOLO_FILE)?)
}

pub fn load_descent(source: &Source) -> Result<Book, FileError> {
    Book::parse(&source.asset(DESCENT_FILE)?)
}

fn load(source: &Source, resources: &mut Resources) -> Result<(), FileError> {
    let (balance, twists) = (load_balance(source)?, load_twists(source)?);
    let read_scenario = |path: &_| Scenario::parse(&TextFile::read(path)?, &balance, &twists);
    resources.insert(source.named.get("scenario").map(|path| read_scenario(path)).transpose()?);
    resources.insert(Packs::from_iter(Pack::load_shipped(source)?.into_iter().map(Rc::new)));
    resources.insert(DesignersSet::load(source)?);
    resources.insert(load_solo(source)?);
    resources.insert(load_descent(source)?);
    resources.insert(balance);
    resources.insert(twists);
    Ok(())
}

fn check_text(resources: &Resources, words: &Words) -> Result<(), FileError> {
    for (file, all) in [
        (twists::FILE, resources.get::<TwistBook>().all()),
        (SOLO_FILE, resources.get::<SoloBook>().twists()),
    ] {
        let texts = all.iter().flat_map(|twist| [twists::name(twist), twists::description(twist)]);
        require(file, texts, words)?;
    }
    require(DESCENT_FILE, resources.get::<Book>().relics.iter().flat_map(modes::relic_text), words)
}

fn require(
    file: &str,
    mut texts: impl Iterator<Item = Message>,
    words: &Words,
) -> Result<(), FileError> {
    let missing = texts.find(|&message| words.find(message, Language::ENGLISH).is_none());
    missing.map_or(Ok(()), |message| {
        Err(FileError::whole(file, format!("locales/en/bubbles.ftl has no {}", message.key())))
    })
}

fn open_saves(saves: &mut Saves) {
    ["replay", "levels"].into_iter().for_each(|stem| saves.storage.sweep(stem));
    // First, since a result must be written before its duel is forgotten.
    saves.open::<Progress>();
    saves.open::<WaitingDuel>();
    saves.open::<WaitingSeries>();
    saves.open::<puzzle::Save>();
    saves.open::<puzzle::Drafts>();
    saves.open::<Accounts>();
    modes::open_saves(saves);
    saves.reconcile_with(inherit_preferences);
    saves.reconcile_with(forget_counted_duel);
}
