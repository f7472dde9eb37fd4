//! The kinds of duel that a player can start, or start again.

use super::waiting::WaitingScreen;
use super::{DuelScreen, RIVAL, TutorialScreen};
use crate::play::{Duel, Scenario};
use crate::rules::duel::Setup;
use crate::screens::arena::Arena;
use crate::screens::{Billing, Screen, Transition, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matchup {
    /// A normal match with a new seed.
    Billed(Billing),
    /// The world's scenario; without one, a quick match in the reference arena.
    Scenario,
    Tutorial,
}

impl Matchup {
    /// From a menu, which asks first if a duel is waiting.
    pub fn offer(self, world: &mut World) -> Transition {
        match world.saves.suspended() {
            Some(_) => Transition::push(WaitingScreen { wanted: self }),
            None => Transition::Open(self.start(world)),
        }
    }

    /// A normal match abandons any duel that was suspended.
    pub fn start(self, world: &mut World) -> Box<dyn Screen> {
        let (usual_rival, balance) = (world.saves.progress().rival, &world.balance);
        let billing = match (self, &world.scenario) {
            (Self::Tutorial, _) => return TutorialScreen::open(0, world),
            (Self::Scenario, Some(scenario)) => {
                let rival = scenario.bots[RIVAL].unwrap_or(usual_rival);
                let billing = Billing::friendly(rival, scenario.setup.arena(balance));
                return Box::new(DuelScreen::new(Duel::new(scenario, balance), billing, self));
            }
            (Self::Scenario, None) => Billing::friendly(usual_rival, balance.rows.reference_arena),
            (Self::Billed(billing), _) => billing,
        };
        world.saves.set_suspended(None);
        let arena = Some(billing.arena.clamp(1, Arena::COUNT));
        let setup = Setup { arena, ..Setup::normal(world.seeds.seed()) };
        let duel = Duel::new(&Scenario::new(setup, [None, Some(billing.rival)]), &world.balance);
        Box::new(DuelScreen::new(duel, billing, Self::Billed(billing)).introduced(world))
    }
}
