//! What the app is told about this game.

use engine::save::Saves;
use engine::{Game, Tile, World};
use rules::chess::{Phase, load_content};

use crate::text_check::check_text;
use crate::{MenuScreen, Save, art, cues, free, tracks};

pub const GAME: Game = Game {
    name: "chess",
    art: |_| art::FILES.iter().map(|&file| file.into()).collect(),
    cues: cues::ALL,
    tracks: tracks::ALL,
    load: |source, resources| load_content(source).map(|content| resources.insert(content)),
    check_text,
    open_saves: Saves::open::<Save>,
    tile: Some(Tile {
        id: "chess",
        emblem: art::CHESS_EMBLEM,
        open: |world| Box::new(MenuScreen::new(world)),
        has_game_waiting,
    }),
};

fn has_game_waiting(world: &World) -> bool {
    let mut campaigns = world.saves.get::<Save>().slots.iter().flatten();
    campaigns.any(|it| !matches!(it.phase, Phase::Ending(_) | Phase::Buried))
        || free::waiting(world).is_some()
}
