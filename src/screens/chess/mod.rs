//! Purgatory Chess: its menus, the board, the story, the dice and the Dead Kings.

mod board;
mod company;
mod dialogue;
mod dice;
mod ending;
mod export;
mod faces;
mod free;
mod help;
mod kings;
mod menu;
mod options;
mod promotion;
mod report;
mod result;
mod save;
mod visit;

use self::board::BoardScreen;
pub use self::board::exhibition;
use self::dialogue::DialogueScreen;
use self::ending::EndingScreen;
use self::kings::{GraveyardScreen, InscriptionScreen};
pub use self::menu::MenuScreen;
pub use self::report::Report;
use self::save::Berth;
pub use self::save::Save;
use super::{Screen, Transition, World};
use crate::play::chess::{FreeGame, Lineup, Sitting};
use crate::rules::chess::{Board, Campaign, Chapter, Company, Phase};

/// Saves a campaign, and gives the screen for where it stands.
fn go_on(campaign: Campaign, berth: Berth, world: &mut World) -> Box<dyn Screen> {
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

fn start_free(lineup: Lineup, start: Board, berth: Berth, world: &mut World) -> Box<dyn Screen> {
    let sitting = Sitting::Free(FreeGame::new(lineup, start, world.seeds.seed()).into());
    berth.keep(&sitting, world);
    Box::new(BoardScreen::new(sitting, berth, world))
}

fn to_menu(world: &World) -> Transition {
    Transition::Open(Box::new(MenuScreen::new(world)))
}

/// For two players, in the place of no saved game.
pub fn unsaved_game(start: Option<Board>, world: &mut World) -> Box<dyn Screen> {
    let lineup = Lineup { opponent: None, plays_black: false };
    start_free(lineup, start.unwrap_or_default(), Berth::Nowhere, world)
}

/// With everyone alive, in no slot.
pub fn unsaved_chapter(chapter: Chapter, world: &mut World) -> Box<dyn Screen> {
    let mut campaign = new_campaign(false, world);
    campaign.open_chapter(chapter, Company::EVERYONE, &world.lore.story);
    go_on(campaign, Berth::Nowhere, world)
}

fn new_campaign(is_harder: bool, world: &mut World) -> Campaign {
    Campaign::new(&world.lore, &world.saves.chess().pantheon, is_harder, world.seeds.seed())
}
