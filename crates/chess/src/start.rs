//! Opens a campaign or a free game.

use engine::{Screen, World};
use rules::chess::{Board, Campaign, Chapter, Company, Lore, Phase};
use rules::play::chess::{FreeGame, Lineup, Sitting};

use crate::board::BoardScreen;
use crate::dialogue::DialogueScreen;
use crate::ending::EndingScreen;
use crate::kings::{GraveyardScreen, InscriptionScreen};
use crate::menu::new_campaign;
use crate::{Berth, Route};

/// Saves a campaign, and gives the screen for where it stands.
pub fn go_on(campaign: Campaign, berth: Berth, world: &mut World) -> Box<dyn Screen> {
    berth.keep_campaign(&campaign, world);
    match campaign.phase {
        Phase::Story { .. } => Box::new(DialogueScreen::new(campaign, berth)),
        Phase::Board => {
            Box::new(BoardScreen::new(Sitting::Campaign(campaign.into()), berth, world))
        }
        Phase::Ending(_) => Box::new(EndingScreen::new(campaign)),
        Phase::Inscription(_) => Box::new(InscriptionScreen::new(campaign, berth)),
        Phase::Buried => Box::<GraveyardScreen>::default(),
    }
}

pub fn start_free(
    lineup: Lineup,
    start: Board,
    berth: Berth,
    world: &mut World,
) -> Box<dyn Screen> {
    let sitting = Sitting::Free(FreeGame::new(lineup, start, world.seeds.seed()).into());
    berth.keep(&sitting, world);
    Box::new(BoardScreen::new(sitting, berth, world))
}

/// For two players, in the place of no saved game.
pub fn unsaved_game(start: Option<Board>) -> Route {
    let lineup = Lineup { opponent: None, plays_black: false };
    Route::FreeGame(lineup, start.unwrap_or_default().into(), Berth::Nowhere)
}

/// With everyone alive, in no slot.
pub fn unsaved_chapter(chapter: Chapter, world: &mut World) -> Route {
    let mut campaign = new_campaign(false, world);
    campaign.open_chapter(chapter, Company::EVERYONE, &world.get::<Lore>().story);
    Route::Campaign(campaign.into(), Berth::Nowhere)
}
