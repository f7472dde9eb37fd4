//! What the app is told about this game.

use common::{Assets, FileError};
use engine::save::Saves;
use engine::ui::Words;
use engine::{Game, Resources, Source, Tile};
use rules::play::maze::Campaign;

use crate::menu::MenuScreen;
use crate::{MapKeys, Save, art, cues, help, messages, read_map_from_disk, rig, tracks};

pub const GAME: Game = Game {
    name: "maze",
    art: art_files,
    cues: cues::ALL,
    tracks: tracks::ALL,
    load,
    check_text,
    open_saves: Saves::open::<Save>,
    tile: Some(Tile {
        id: "platformer",
        emblem: art::MAZE_EMBLEM,
        open: |world| Box::new(MenuScreen::new(world)),
        has_game_waiting: |world| world.saves.get::<Save>().run.is_some(),
    }),
};

fn art_files(resources: &Resources) -> Vec<String> {
    let fixed = art::FILES.iter().map(|&file| file.into());
    let mut files = Vec::from_iter(fixed.chain(rig::files(resources.get())));
    if !files.iter().any(|file| file == help::SINGER_FILE) {
        files.push(help::SINGER_FILE.into());
    }
    files
}

fn load(source: &Source, resources: &mut Resources) -> Result<(), FileError> {
    let designers = source.named.get("map").map(|path| read_map_from_disk(path)).transpose()?;
    resources.insert(designers.as_ref().map(MapKeys::of).unwrap_or_default());
    let campaign = Campaign::load(source, designers)?;
    for member in &campaign.band {
        for name in [&member.sounds.attack, &member.sounds.special] {
            if cues::named(name).is_none() {
                let cause = format_args!("{}.sounds: there is no sound called {name:?}", member.id);
                return Err(FileError::whole(source.asset("maze/band.toml")?.name, cause));
            }
        }
    }
    resources.insert(campaign);
    Ok(())
}

fn check_text(resources: &Resources, words: &Words) -> Result<(), FileError> {
    resources.get::<MapKeys>().warn_of_unknown(words);
    messages::check(resources, words)
}
