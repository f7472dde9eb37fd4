//! Plays a board: takes the moves of people and of the opponent, saves each, and raises the cards.

use common::Ticks;
use engine::audio::Music;
use engine::kit::night;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::Canvas;
use engine::ui::{Art, Input, Key, Look, Message, TARGET, Widget, Widgets};
use engine::{GameReport, Moment, Screen, Transition, Ui, World};
use glam::vec2;
use rules::chess::{Color, Lore, Move, Piece, Square, Stage};
use rules::play::chess::{Opponent, Sitting};

use super::action::BoardAction;
use super::hand::Wish;
use super::view::View;
use crate::export::export;
use crate::kings::GraveyardScreen;
use crate::options::OptionsScreen;
use crate::promotion::PromotionScreen;
use crate::result::ResultScreen;
use crate::visit::VisitScreen;
use crate::{Berth, Report, Route, Save, art, help};

/// How long a capture or a verdict is left in sight before its card covers it.
const GLANCE: Ticks = Ticks(50);
const LAST_LOOK: Ticks = Ticks(90);

/// Resigning comes last, to be left out once the game is over.
const PAUSE: &[Answer<BoardAction>] = &[
    Answer::Close("resume", Art::PLAY_ICON),
    Answer::Open("how-to-play", Art::HELP_ICON, || Box::new(help::all())),
    Answer::Open("options", art::PAWN_ICON, || Box::new(OptionsScreen)),
    Answer::Reply(BoardAction::Export, Art::SAVE_ICON),
    Answer::Reply(BoardAction::Resign, Art::FLAG_ICON),
    Answer::Reply(BoardAction::Home, Art::HOME_ICON),
];
const RESIGN: &[Answer<BoardAction>] = &[
    Answer::Close("play-on", Art::PLAY_ICON),
    Answer::Commit(BoardAction::GiveUp, Art::FLAG_ICON),
];
const NOTED: &[Answer<BoardAction>] = &[Answer::Close("done", Art::TICK_ICON)];

pub struct BoardScreen {
    view: View,
    berth: Berth,
    /// With how long it thinks.
    opponent: Option<(Opponent, Ticks)>,
    now: Ticks,
    /// No card is raised before this.
    cards_from: Ticks,
    /// Waits for the choice of a piece.
    promoting: Option<Wish>,
    has_shown_lesson: bool,
    /// Then the player may have closed it, to look at the board.
    has_shown_result: bool,
}

impl BoardScreen {
    pub fn new(sitting: Sitting, berth: Berth, world: &World) -> Self {
        Self {
            opponent: sitting.opponent(&world.get::<Lore>().balance),
            view: View::new(sitting),
            berth,
            now: Ticks::ZERO,
            cards_from: Ticks(20),
            promoting: None,
            has_shown_lesson: false,
            has_shown_result: false,
        }
    }

    fn wish(&mut self, wish: Wish, world: &mut World) {
        let View { sitting, hand, decor } = &mut self.view;
        if !sitting.is_persons_turn() {
            return hand.clear();
        }
        let Some(chosen) = wish.moves(sitting.game().board()).next() else {
            decor.refused(wish.from, self.now, world);
            return hand.clear();
        };
        let is_confirmed = hand.proposal.take().is_some_and(|proposal| proposal.to == wish.to);
        if chosen.promotion.is_some() {
            // Picking the piece is confirmation enough.
            self.promoting = Some(wish);
        } else if world.saves.get::<Save>().confirms_moves && !is_confirmed {
            hand.proposal = Some(wish);
        } else {
            self.play(chosen, wish.was_dragged || is_confirmed, world);
        }
    }

    fn play(&mut self, chosen: Move, was_dragged: bool, world: &mut World) {
        self.view.play(chosen, was_dragged, self.now, world);
        let is_over = self.view.sitting.verdict().is_some();
        self.cards_from = self.now + if is_over { LAST_LOOK } else { GLANCE };
        self.berth.keep(&self.view.sitting, world);
    }

    fn takeback(&self) -> Option<usize> {
        let Sitting::Free(free) = &self.view.sitting else { return None };
        free.takeback()
    }

    fn take_back(&mut self, world: &mut World) {
        let (Some(plies), Sitting::Free(free)) = (self.takeback(), &mut self.view.sitting) else {
            return;
        };
        free.game.take_back(plies);
        self.opponent.iter_mut().for_each(|(opponent, _)| opponent.forget());
        self.view.hand.clear();
        (self.view.decor, self.has_shown_result) = (Default::default(), false);
        self.berth.keep(&self.view.sitting, world);
    }

    /// The one that the game is waiting on, if any.
    fn raise_card(&mut self, world: &mut World) -> Transition {
        if let Some(campaign) = self.view.sitting.campaign()
            && let Some(visit) = campaign.visit()
        {
            let is_new = matches!(visit.stage, Stage::Offered(_))
                && !world.saves.get::<Save>().knows_purgatory;
            if is_new && !std::mem::replace(&mut self.has_shown_lesson, true) {
                return Transition::push(help::purgatory());
            }
            return Transition::push(VisitScreen::new(campaign.clone(), visit, self.view.music()));
        }
        if self.view.sitting.verdict().is_some()
            && !std::mem::replace(&mut self.has_shown_result, true)
        {
            return Transition::push(ResultScreen::new(self.view.sitting.clone()));
        }
        Transition::Stay
    }

    /// `None` leaves the pawn where it was.
    fn promote(&mut self, promotion: Option<Piece>, world: &mut World) {
        self.view.hand.clear();
        if let Some(Wish { from, to, was_dragged }) = self.promoting.take()
            && promotion.is_some()
        {
            self.play(Move { from, to, promotion }, was_dragged, world);
        }
    }

    fn answer_offer(&mut self, is_accepted: bool, world: &mut World) -> Transition {
        if let Sitting::Campaign(campaign) = &mut self.view.sitting {
            campaign.answer_offer(is_accepted);
        }
        // The dice are saved before any frame shows them.
        self.save_visit(world);
        self.raise_card(world)
    }

    fn end_visit(&mut self, world: &mut World) {
        let layout = self.view.layout(world);
        if let Sitting::Campaign(campaign) = &mut self.view.sitting
            && let Some(square) = campaign.end_visit()
        {
            self.view.decor.returned(square, self.now, &layout, world);
        }
        self.cards_from = self.now + GLANCE;
        self.save_visit(world);
    }

    fn save_visit(&self, world: &mut World) {
        let Some(campaign) = self.view.sitting.campaign() else { return };
        world.saves.change(|save: &mut Save| {
            save.knows_purgatory |= self.has_shown_lesson;
            self.berth.put(campaign, save);
        });
    }

    /// From a finished board. A Dead King who has been beaten is shown first.
    fn leave(&mut self, may_reveal: bool, world: &mut World) -> Transition {
        let has_won = self.view.sitting.verdict().and_then(|it| it.winner()) == Some(Color::White);
        let Some(mut campaign) = self.view.sitting.campaign().cloned() else {
            let lineup = self.view.sitting.lineup();
            return Transition::go(Route::FreeGame(lineup, Box::default(), self.berth));
        };
        if let Some(king) = campaign.enemy_king().filter(|_| may_reveal && has_won) {
            return Transition::push(GraveyardScreen::revealing(king.clone()));
        }
        campaign.leave_board(&world.get::<Lore>().story);
        Transition::go(Route::Campaign(campaign.into(), self.berth))
    }
}

impl Ui for BoardScreen {
    type Action = BoardAction;

    fn widgets(&self, world: &World) -> Widgets<BoardAction> {
        let (layout, mut widgets) = (self.view.layout(world), Widgets::new());
        let mut bar = layout.bar;
        if self.view.hand.proposal.is_some() {
            widgets.push(Widget::new(
                BoardAction::Cancel,
                bar.cut_right(TARGET),
                Look::Icon(Art::CANCEL_ICON),
            ));
        } else if self.takeback().is_some() {
            widgets.push(Widget::new(
                BoardAction::Takeback,
                bar.cut_left(TARGET),
                Look::Icon(Art::UNDO_ICON),
            ));
        }
        let lead = bar.at_most(vec2((bar.width() - 12.0).min(240.0), TARGET));
        if self.view.hand.proposal.is_some() {
            widgets.push(Widget::new(BoardAction::Confirm, lead, Look::Primary(Art::TICK_ICON)));
        } else if self.has_shown_result {
            widgets.insert(
                0,
                Widget::new(BoardAction::Result, lead, Look::Primary(Art::NEXT_ICON))
                    .labelled("continue"),
            );
        }
        widgets.push(Widget::new(BoardAction::Pause, layout.pause, Look::Icon(Art::PAUSE_ICON)));
        widgets.extend(Square::ALL.map(|square| {
            let widget =
                Widget::new(BoardAction::Square(square), layout.area(square), Look::Surface);
            widget.labelled(Message::verbatim(&widget.id))
        }));
        widgets
    }

    fn press(&mut self, action: BoardAction, world: &mut World) -> Transition {
        match action {
            BoardAction::Pause if self.view.sitting.verdict().is_some() => {
                return Prompt::pause(self, &PAUSE[..5]);
            }
            BoardAction::Pause => return Prompt::pause(self, PAUSE),
            BoardAction::Home => return Transition::go(Route::Menu),
            BoardAction::Cancel => self.view.hand.clear(),
            BoardAction::Confirm => {
                self.view.hand.proposal.into_iter().for_each(|it| self.wish(it, world))
            }
            BoardAction::Takeback => self.take_back(world),
            BoardAction::Roll => return self.answer_offer(true, world),
            BoardAction::LetGo => return self.answer_offer(false, world),
            BoardAction::EndVisit => self.end_visit(world),
            BoardAction::Export => {
                return Prompt::ask(self, "exported", export(&self.view.sitting, world), NOTED);
            }
            BoardAction::Resign => {
                let key = if self.view.sitting.campaign().is_some() {
                    "resign-run"
                } else {
                    "resign-game"
                };
                return Prompt::ask(self, "resign", key, RESIGN);
            }
            BoardAction::GiveUp | BoardAction::Result => {
                self.view.sitting.resign();
                self.view.hand.clear();
                self.berth.keep(&self.view.sitting, world);
                self.has_shown_result = false;
                return self.raise_card(world);
            }
            BoardAction::Leave => return self.leave(true, world),
            BoardAction::LeaveRevealed => return self.leave(false, world),
            BoardAction::Promote(piece) => self.promote(Some(piece), world),
            BoardAction::CancelPromotion => self.promote(None, world),
            BoardAction::Square(_) => {}
        }
        Transition::Stay
    }
}

impl Screen for BoardScreen {
    fn name(&self) -> &'static str {
        "board"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        self.view.draw(canvas, world, moment, self.view.hand.proposal.is_none());
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.press(
            if self.view.hand.proposal.is_some() {
                BoardAction::Cancel
            } else {
                BoardAction::Pause
            },
            world,
        )
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.now = age;
        self.view.hand.tick();
        let sitting = &self.view.sitting;
        if sitting.side_to_move().is_none() {
            return if age >= self.cards_from { self.raise_card(world) } else { Transition::Stay };
        }
        if let Some((opponent, thinking)) =
            self.opponent.as_mut().filter(|_| !sitting.is_persons_turn())
            && let Some(chosen) = opponent.tick(sitting.game().position(), *thinking)
        {
            self.play(chosen, false, world);
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        if input == Input::KeyDown(Key::Erase) {
            self.take_back(world);
            return Transition::Stay;
        }
        let layout = self.view.layout(world);
        let is_open = self.view.sitting.verdict().is_none() && self.promoting.is_none();
        if is_open && let Some(wish) = self.view.hand.input(input, &layout, &self.view.sitting) {
            self.wish(wish, world);
        }
        match self.view.sitting.side_to_move().filter(|_| self.promoting.is_some()) {
            Some(side) => Transition::push(PromotionScreen { side, music: self.view.music() }),
            None => Transition::Stay,
        }
    }

    fn music(&self) -> Option<Music> {
        Some(self.view.music())
    }

    fn plays_by_keys(&self) -> bool {
        !self.has_shown_result
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        (self.view.sitting.is_persons_turn() || self.has_shown_result)
            && night::has_settled(age, world)
    }

    fn keeps_awake(&self) -> bool {
        !self.has_shown_result
    }

    fn let_go(&mut self) {
        self.view.hand.let_go();
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        GameReport::of(&Report::of_board(&self.view.sitting, self.view.hand.selected, world))
    }
}
