//! Opens a campaign or a free game.

use engine::{Screen, World};
use rules::chess::{Board, Campaign, Chapter, Content, PersonSet, Phase};
use rules::play::chess::{ActiveGame, FreeGame, Lineup};

use crate::board::BoardScreen;
use crate::dialogue::DialogueScreen;
use crate::ending::EndingScreen;
use crate::kings::{GraveyardScreen, InscriptionScreen};
use crate::menu::new_campaign;
use crate::{Route, SaveTarget};

/// Saves a campaign, and gives the screen for where it stands.
pub(super) fn go_on(
    campaign: Campaign,
    save_target: SaveTarget,
    world: &mut World,
) -> Box<dyn Screen> {
    save_target.save_campaign(&campaign, world);
    match campaign.phase {
        Phase::Story { .. } => Box::new(DialogueScreen::new(campaign, save_target)),
        Phase::Board => {
            Box::new(BoardScreen::new(ActiveGame::Campaign(campaign.into()), save_target, world))
        }
        Phase::Ending(_) => Box::new(EndingScreen::new(campaign)),
        Phase::Inscription(_) => Box::new(InscriptionScreen::new(campaign, save_target)),
        Phase::Buried => Box::<GraveyardScreen>::default(),
    }
}

pub(super) fn start_free(
    lineup: Lineup,
    start: Board,
    save_target: SaveTarget,
    world: &mut World,
) -> Box<dyn Screen> {
    let active = ActiveGame::Free(FreeGame::new(lineup, start, world.seeds.seed()).into());
    save_target.save(&active, world);
    Box::new(BoardScreen::new(active, save_target, world))
}

/// For two players, in the place of no saved game.
pub fn unsaved_game(start: Option<Board>) -> Route {
    let lineup = Lineup { opponent: None, plays_black: false };
    Route::FreeGame(lineup, start.unwrap_or_default().into(), SaveTarget::Nowhere)
}

/// With everyone alive, in no slot.
pub fn unsaved_chapter(chapter: Chapter, world: &mut World) -> Route {
    let mut campaign = new_campaign(false, world);
    campaign.open_chapter(chapter, PersonSet::EVERYONE, &world.get::<Content>().story);
    Route::Campaign(campaign.into(), SaveTarget::Nowhere)
}
