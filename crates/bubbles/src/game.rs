//! What the app is told about this game.

use std::rc::Rc;

use common::{Assets, FileError, TextFile};
use engine::save::Saves;
use engine::ui::Words;
use engine::{Game, Resources, Source};
use rules::duel::{Balance, TwistBook, parse_balance};
use rules::field::Power;
use rules::play::Scenario;
use rules::play::puzzle::Pack;

use crate::progress::{Progress, inherit_preferences};
use crate::puzzle::{self, Packs};
use crate::waiting::{WaitingDuel, WaitingSeries, forget_counted_duel};
use crate::{art, cues, powers, tracks, twists};

pub const GAME: Game = Game {
    name: "bubbles",
    art: |_| {
        let emblems = Power::ALL.map(|power| powers::style(power).emblem_file);
        art::FILES.iter().chain(&emblems).map(|&file| file.into()).collect()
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

fn load(source: &Source, resources: &mut Resources) -> Result<(), FileError> {
    let (balance, twists) = (load_balance(source)?, load_twists(source)?);
    let read_scenario = |path: &_| Scenario::parse(&TextFile::read(path)?, &balance, &twists);
    resources.insert(source.named.get("scenario").map(|path| read_scenario(path)).transpose()?);
    resources.insert(Packs::from_iter(Pack::load_shipped(source)?.into_iter().map(Rc::new)));
    resources.insert(balance);
    resources.insert(twists);
    Ok(())
}

fn check_text(resources: &Resources, words: &Words) -> Result<(), FileError> {
    resources.get::<TwistBook>().all().iter().try_for_each(|twist| twists::check_text(twist, words))
}

fn open_saves(saves: &mut Saves) {
    ["replay", "levels"].into_iter().for_each(|stem| saves.storage.sweep(stem));
    // First, since a result must be written before its duel is forgotten.
    saves.open::<Progress>();
    saves.open::<WaitingDuel>();
    saves.open::<WaitingSeries>();
    saves.open::<puzzle::Save>();
    saves.reconcile_with(inherit_preferences);
    saves.reconcile_with(forget_counted_duel);
}
