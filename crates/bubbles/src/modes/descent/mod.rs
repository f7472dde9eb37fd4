//! The Descent's screens. The run says which of them is due.

mod ending;
mod map;
mod page;
mod relic;
mod relics;

use engine::{Screen, World};
use rules::play::descent::{Run, Stage};

use self::ending::EndingScreen;
use self::page::DescentScreen;
pub(crate) use self::relic::text as relic_text;
use self::relics::RelicsScreen;
use super::saves::Descent;

/// With no run it deals one, and saves that at once, so that coming back cannot deal another.
pub(crate) fn open(world: &mut World) -> Box<dyn Screen> {
    let descent = world.saves.get::<Descent>();
    let (run, depth) = (descent.run.clone(), descent.open_depth());
    let run = run.unwrap_or_else(|| Run::new(world.seeds.seed(), depth, world.get()));
    world.saves.change(|descent: &mut Descent| descent.run = Some(run.clone()));
    match run.stage {
        Stage::Map | Stage::Duel { .. } => Box::new(DescentScreen::new(run)),
        Stage::Reward { .. } | Stage::Toll => Box::new(RelicsScreen::choosing(run)),
        Stage::Won | Stage::Lost => Box::new(EndingScreen { run }),
    }
}
