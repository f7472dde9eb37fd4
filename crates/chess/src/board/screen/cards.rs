//! The cards that a board raises, and what follows from them: Purgatory, the result, and leaving.

use engine::{Transition, World};
use rules::chess::{Color, Content, Stage};
use rules::play::chess::ActiveGame;

use super::{BoardScreen, GLANCE};
use crate::kings::GraveyardScreen;
use crate::result::ResultScreen;
use crate::visit::VisitScreen;
use crate::{Route, Save, help};

impl BoardScreen {
    /// The one that the game is waiting on, if any.
    pub(super) fn raise_card(&mut self, world: &mut World) -> Transition {
        if let Some(campaign) = self.view.active.campaign()
            && let Some(visit) = campaign.visit()
        {
            let is_new = matches!(visit.stage, Stage::Offered(_))
                && !world.saves.get::<Save>().knows_purgatory;
            if is_new && !std::mem::replace(&mut self.has_shown_lesson, true) {
                return Transition::push(help::purgatory());
            }
            self.view.scoresheet.catch_up();
            return Transition::push(VisitScreen::new(campaign.clone(), visit, self.view.music()));
        }
        if self.view.active.verdict().is_some()
            && !std::mem::replace(&mut self.has_shown_result, true)
        {
            self.view.scoresheet.catch_up();
            return Transition::push(ResultScreen::new(self.view.active.clone()));
        }
        Transition::Stay
    }

    pub(super) fn answer_offer(&mut self, is_accepted: bool, world: &mut World) -> Transition {
        if let ActiveGame::Campaign(campaign) = &mut self.view.active {
            campaign.answer_offer(is_accepted);
        }
        // The dice are saved before any frame shows them.
        self.save_visit(world);
        self.raise_card(world)
    }

    pub(super) fn end_visit(&mut self, world: &mut World) {
        let layout = self.view.layout(world);
        if let ActiveGame::Campaign(campaign) = &mut self.view.active
            && let Some(square) = campaign.end_visit()
        {
            self.view.animations.returned(square, self.now, &layout, world);
        }
        self.cards_from = self.now + GLANCE;
        self.save_visit(world);
    }

    fn save_visit(&self, world: &mut World) {
        let Some(campaign) = self.view.active.campaign() else { return };
        world.saves.change(|save: &mut Save| {
            save.knows_purgatory |= self.has_shown_lesson;
            self.save_target.put(campaign, save);
        });
    }

    /// From a finished board. A Dead King who has been beaten is shown first.
    pub(super) fn leave(&mut self, may_reveal: bool, world: &mut World) -> Transition {
        let has_won = self.view.active.verdict().and_then(|it| it.winner()) == Some(Color::White);
        let Some(mut campaign) = self.view.active.campaign().cloned() else {
            let lineup = self.view.active.lineup();
            return Transition::go(Route::FreeGame(
                lineup,
                Box::default(),
                self.save_target.clone(),
            ));
        };
        if let Some(king) = campaign.enemy_king().filter(|_| may_reveal && has_won) {
            return Transition::push(GraveyardScreen::revealing(king.clone()));
        }
        campaign.leave_board(&world.get::<Content>().story);
        Transition::go(Route::Campaign(campaign.into(), self.save_target.clone()))
    }
}
