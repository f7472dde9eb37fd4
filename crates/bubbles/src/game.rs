//! What the app is told about this game.

use std::rc::Rc;

use common::{FileError, TextFile};
use engine::save::Saves;
use engine::{Game, Resources, Source};
use rules::duel::{Balance, parse_balance};
use rules::field::Power;
use rules::play::Scenario;
use rules::play::puzzle::Pack;

use crate::progress::{Progress, inherit_preferences};
use crate::puzzle::{self, Packs};
use crate::waiting::{WaitingDuel, WaitingSeries, forget_counted_duel};
use crate::{art, cues, powers, tracks};

pub const GAME: Game = Game {
    name: "bubbles",
    art: |_| {
        let emblems = Power::ALL.map(|power| powers::style(power).emblem_file);
        art::FILES.iter().chain(&emblems).map(|&file| file.into()).collect()
    },
    cues: cues::ALL,
    tracks: tracks::ALL,
    load,
    check_text: |_, _| Ok(()),
    open_saves,
    tile: None,
};

/// From the file that `--balance` names, if it names one.
pub fn load_balance(source: &Source) -> Result<Balance, FileError> {
    parse_balance(&source.named_or("balance", "balance.toml")?)
}

fn load(source: &Source, resources: &mut Resources) -> Result<(), FileError> {
    let balance = load_balance(source)?;
    let read_scenario = |path: &_| Scenario::parse(&TextFile::read(path)?, &balance);
    resources.insert(source.named.get("scenario").map(|path| read_scenario(path)).transpose()?);
    resources.insert(Packs::from_iter(Pack::load_shipped(source)?.into_iter().map(Rc::new)));
    resources.insert(balance);
    Ok(())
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
