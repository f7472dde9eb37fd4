//! Opens a campaign or a free game.

use super::Berth;
use super::board::BoardScreen;
use super::dialogue::DialogueScreen;
use super::ending::EndingScreen;
use super::kings::{GraveyardScreen, InscriptionScreen};
use super::menu::new_campaign;
use crate::play::chess::{FreeGame, Lineup, Sitting};
use crate::rules::chess::{Board, Campaign, Chapter, Company, Phase};
use crate::screens::{Route, Screen, World};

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
    campaign.open_chapter(chapter, Company::EVERYONE, &world.lore.story);
    Route::Campaign(campaign.into(), Berth::Nowhere)
}
