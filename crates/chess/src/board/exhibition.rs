//! The benchmark's board: the last chapter, with Death thinking for both sides and nothing saved.

use common::Ticks;
use engine::audio::Music;
use engine::render::Canvas;
use engine::ui::{Art, Look, Widget, Widgets};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use rules::chess::{Campaign, Chapter, Content, KingPool, PersonSet, Phase, Skill, Square};
use rules::play::chess::{ActiveGame, Opponent};

use super::view::View;

/// An open game, with nearly every piece still in it and the queen selected.
const OPENING: &str =
    "e2e4 c7c5 g1f3 d7d6 d2d4 g8f6 d4c5 b8c6 b1c3 d8a5 c1d2 e7e6 f1b5 f8e7 d1e2 e8g8";
const MOVES: u16 = 40;

actions! {
    /// The button is there to be drawn, as on a real board.
    enum ExhibitionAction {
        Pause = "pause",
    }
}

struct Exhibition {
    start: ActiveGame,
    view: View,
    death: Opponent,
}

pub fn exhibition(world: &World) -> Box<dyn Screen> {
    let mut campaign = Campaign::new(world.get::<Content>(), &KingPool::default(), true, 0);
    campaign.open_chapter(Chapter::ALL[2], PersonSet::EVERYONE, &world.get::<Content>().story);
    campaign.phase = Phase::Board;
    for text in OPENING.split(' ') {
        campaign.game().position().parse_move(text).ok().and_then(|chosen| campaign.play(chosen));
    }
    let (death, start) =
        (Opponent::new(Skill::Death, &campaign.balance, 0), ActiveGame::Campaign(campaign.into()));
    let mut view = View::new(start.clone());
    view.controls.selected = Some(Square::E2);
    Box::new(Exhibition { start, view, death })
}

impl Ui for Exhibition {
    type Action = ExhibitionAction;

    fn widgets(&self, world: &World) -> Widgets<ExhibitionAction> {
        Widgets::from_iter([Widget::new(
            ExhibitionAction::Pause,
            self.view.layout(world).pause,
            Look::Icon(Art::PAUSE_ICON),
        )])
    }

    fn press(&mut self, action: ExhibitionAction, _world: &mut World) -> Transition {
        match action {
            ExhibitionAction::Pause => Transition::Stay,
        }
    }
}

impl Screen for Exhibition {
    fn name(&self) -> &'static str {
        "exhibition"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        self.view.draw(canvas, world, moment, true);
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        let game = self.view.active.game();
        let thinking =
            world.get::<Content>().balance.opponents.free_play_thinking[Skill::Death as usize];
        if game.verdict().is_some() || game.board().fullmove_number() > MOVES {
            self.view = View::new(self.start.clone());
        } else if let Some(chosen) = self.death.tick(game.position(), thinking) {
            self.view.play(chosen, false, age, world);
            if let ActiveGame::Campaign(campaign) = &mut self.view.active {
                campaign.answer_offer(true);
                campaign.end_visit();
            }
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        Some(self.view.music())
    }
}
