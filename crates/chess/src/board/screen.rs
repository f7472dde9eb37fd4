//! Plays a board: takes the moves of people and of the opponent, and saves each.

mod cards;

use common::Ticks;
use engine::audio::{Cue, Music};
use engine::kit::night;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::Canvas;
use engine::ui::{Art, Errand, Input, Key, Look, Message, Phase, TARGET, Widget, Widgets, gap};
use engine::{GameReport, Moment, Screen, Transition, Ui, World};
use glam::vec2;
use rules::chess::{Color, Content, Move, Piece, Square};
use rules::play::chess::{ActiveGame, Opponent};
use serde::Serialize;

use super::action::BoardAction;
use super::controls::MoveRequest;
use super::description::{describe, describe_last_move};
use super::hint::Hint;
use super::view::View;
use crate::export::{export, today};
use crate::options::OptionsScreen;
use crate::promotion::PromotionScreen;
use crate::{Report, Route, Save, SaveTarget, art, help};

/// How long a capture or a verdict is left in sight before its card covers it.
const GLANCE: Ticks = Ticks(50);
const LAST_LOOK: Ticks = Ticks(90);

const RESUME: Answer<BoardAction> = Answer::Close("resume", Art::PLAY_ICON);
const HELP: Answer<BoardAction> =
    Answer::Open("how-to-play", Art::HELP_ICON, || Box::new(help::all()));
const OPTIONS: Answer<BoardAction> =
    Answer::Open("options", art::PAWN_ICON, || Box::new(OptionsScreen));
const EXPORT: Answer<BoardAction> = Answer::Reply(BoardAction::Export, Art::SAVE_ICON);
const ASK_TO_RESIGN: Answer<BoardAction> = Answer::Reply(BoardAction::Resign, Art::FLAG_ICON);
const HOME: Answer<BoardAction> = Answer::Reply(BoardAction::Home, Art::HOME_ICON);
const RESIGN: &[Answer<BoardAction>] = &[
    Answer::Close("play-on", Art::PLAY_ICON),
    Answer::Commit(BoardAction::GiveUp, Art::FLAG_ICON),
];

/// What only an open board can add. Fields are added, never renamed.
#[derive(Serialize)]
struct BoardReport<'a> {
    #[serde(flatten)]
    game: Report,
    notation: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shown_plies: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

pub struct BoardScreen {
    view: View,
    save_target: SaveTarget,
    /// With how long it thinks.
    opponent: Option<(Opponent, Ticks)>,
    now: Ticks,
    /// No card is raised before this.
    cards_from: Ticks,
    /// Waits for the choice of a piece.
    promoting: Option<MoveRequest>,
    has_shown_lesson: bool,
    /// Then the player may have closed it, to look at the board.
    has_shown_result: bool,
}

impl BoardScreen {
    pub fn new(active: ActiveGame, save_target: SaveTarget, world: &World) -> Self {
        Self {
            opponent: active.opponent(&world.get::<Content>().balance),
            view: View::new(active),
            save_target,
            now: Ticks::ZERO,
            cards_from: Ticks(20),
            promoting: None,
            has_shown_lesson: false,
            has_shown_result: false,
        }
    }

    fn request_move(&mut self, request: MoveRequest, world: &mut World) {
        let View { active, controls, animations, .. } = &mut self.view;
        if !active.is_persons_turn() {
            return controls.clear();
        }
        let Some(chosen) = request.moves(active.game().board()).next() else {
            animations.refused(request.from, self.now, world);
            return controls.clear();
        };
        // A castle may be asked for by the rook's square and confirmed on the king's.
        let proposed =
            controls.proposal.take().and_then(|it| it.moves(active.game().board()).next());
        let is_confirmed = proposed == Some(chosen);
        if chosen.promotion.is_some() {
            // Picking the piece is confirmation enough.
            self.promoting = Some(request);
        } else if world.saves.get::<Save>().confirms_moves && !is_confirmed {
            controls.proposal = Some(request);
        } else {
            self.play(chosen, request.was_dragged || is_confirmed, world);
        }
    }

    fn play(&mut self, chosen: Move, was_dragged: bool, world: &mut World) {
        self.view.active.note_date(today(world));
        self.view.play(chosen, was_dragged, self.now, world);
        let is_over = self.view.active.verdict().is_some();
        self.cards_from = self.now + if is_over { LAST_LOOK } else { GLANCE };
        self.save_target.save(&self.view.active, world);
    }

    fn takeback(&self) -> Option<usize> {
        let ActiveGame::Free(free) = &self.view.active else { return None };
        free.takeback()
    }

    fn take_back(&mut self, world: &mut World) {
        let (Some(plies), ActiveGame::Free(free)) = (self.takeback(), &mut self.view.active) else {
            return;
        };
        free.game.take_back(plies);
        self.opponent.iter_mut().for_each(|(opponent, _)| opponent.forget());
        let cursor = self.view.controls.cursor;
        (self.view, self.has_shown_result) = (View::new(self.view.active.clone()), false);
        self.view.controls.cursor = cursor;
        self.save_target.save(&self.view.active, world);
    }

    fn may_hint(&self) -> bool {
        self.view.active.campaign().is_none() && self.view.active.verdict().is_none()
    }

    fn hint(&mut self, world: &mut World) {
        if !self.may_hint() || !self.view.active.is_persons_turn() {
            return world.play(Cue::REFUSED);
        }
        self.view.scoresheet.catch_up();
        self.view.hint.ask(&world.get::<Content>().balance);
    }

    fn step(&mut self, by: isize, world: &mut World) {
        self.view.controls.clear();
        if !self.view.scoresheet.step(by, &self.view.active) {
            world.play(Cue::REFUSED);
        }
    }

    /// `None` leaves the pawn where it was.
    fn promote(&mut self, promotion: Option<Piece>, world: &mut World) {
        self.view.controls.clear();
        if let Some(MoveRequest { from, to, was_dragged }) = self.promoting.take()
            && promotion.is_some()
        {
            self.play(Move { from, to, promotion }, was_dragged, world);
        }
    }
}

impl Ui for BoardScreen {
    type Action = BoardAction;

    fn widgets(&self, world: &World) -> Widgets<BoardAction> {
        let (layout, mut widgets) = (self.view.layout(world), Widgets::new());
        let mut bar = layout.bar;
        if self.view.controls.proposal.is_some() {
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
        if self.view.controls.proposal.is_none() && self.may_hint() {
            widgets.push(Widget::new(
                BoardAction::Hint,
                bar.cut_right(TARGET),
                Look::Icon(Art::HINT_ICON),
            ));
        }
        let lead = bar.at_most(vec2((bar.width() - 2.0 * gap::NARROW).min(240.0), TARGET));
        if self.view.controls.proposal.is_some() {
            widgets.push(Widget::new(BoardAction::Confirm, lead, Look::Primary(Art::TICK_ICON)));
        } else if self.has_shown_result {
            widgets.insert(
                0,
                Widget::new(BoardAction::Result, lead, Look::Primary(Art::NEXT_ICON))
                    .labelled("continue"),
            );
        }
        widgets.push(Widget::new(BoardAction::Pause, layout.pause, Look::Icon(Art::PAUSE_ICON)));
        widgets.extend([
            Widget::new(BoardAction::Earlier, layout.steps[0], Look::Icon(Art::LEFT_ICON)),
            Widget::new(BoardAction::Later, layout.steps[1], Look::Icon(Art::RIGHT_ICON)),
        ]);
        widgets.extend(Square::ALL.map(|square| {
            let widget =
                Widget::new(BoardAction::Square(square), layout.area(square), Look::Surface);
            widget.labelled(Message::verbatim(&widget.id))
        }));
        widgets
    }

    fn press(&mut self, action: BoardAction, world: &mut World) -> Transition {
        match action {
            BoardAction::Pause if self.view.active.verdict().is_some() => {
                return Prompt::pause(self, &[RESUME, HELP, OPTIONS, EXPORT, HOME]);
            }
            BoardAction::Pause => {
                return Prompt::pause(self, &[RESUME, HELP, OPTIONS, EXPORT, ASK_TO_RESIGN, HOME]);
            }
            BoardAction::Home => return Transition::go(Route::Menu),
            BoardAction::Cancel => self.view.controls.clear(),
            BoardAction::Confirm => {
                self.view.controls.proposal.into_iter().for_each(|it| self.request_move(it, world))
            }
            BoardAction::Takeback => self.take_back(world),
            BoardAction::Hint => self.hint(world),
            BoardAction::Earlier => self.step(-1, world),
            BoardAction::Later => self.step(1, world),
            BoardAction::Roll => return self.answer_offer(true, world),
            BoardAction::LetGo => return self.answer_offer(false, world),
            BoardAction::EndVisit => self.end_visit(world),
            BoardAction::Export => world.ask(Errand::ShareFile(export(&self.view.active, world))),
            BoardAction::Resign => {
                let active = &self.view.active;
                let key = match (active.lineup().opponent, active.game().board().side_to_move()) {
                    _ if active.campaign().is_some() => "resign-run",
                    (Some(_), _) => "resign-game",
                    (None, Color::White) => "resign-white",
                    (None, Color::Black) => "resign-black",
                };
                return Prompt::ask(self, "resign", key, RESIGN);
            }
            BoardAction::GiveUp | BoardAction::Result => {
                self.view.active.resign();
                self.view.hint = Hint::Unasked;
                self.view.controls.clear();
                self.save_target.save(&self.view.active, world);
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
        let layout = self.view.layout(world);
        describe_last_move(canvas, world, &self.view, &layout);
        self.view.draw(canvas, world, moment, self.view.controls.proposal.is_none());
        describe(canvas, world, &self.view, &layout);
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.press(
            if self.view.controls.proposal.is_some() {
                BoardAction::Cancel
            } else {
                BoardAction::Pause
            },
            world,
        )
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.now = age;
        self.view.controls.tick();
        self.view.hint.tick(self.view.active.game());
        let active = &self.view.active;
        if active.side_to_move().is_none() {
            return if age >= self.cards_from { self.raise_card(world) } else { Transition::Stay };
        }
        if let Some((opponent, thinking)) =
            self.opponent.as_mut().filter(|_| !active.is_persons_turn())
            && let Some(chosen) = opponent.tick(active.game().position(), *thinking)
        {
            self.play(chosen, false, world);
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        let layout = self.view.layout(world);
        if self.view.scoresheet.input(input, layout.moves, &self.view.active) {
            self.view.controls.clear();
            return Transition::Stay;
        }
        match input {
            Input::KeyDown(Key::Erase) => return self.press(BoardAction::Takeback, world),
            Input::KeyDown(Key::Attack) => return self.press(BoardAction::Earlier, world),
            Input::KeyDown(Key::Special) => return self.press(BoardAction::Later, world),
            Input::KeyDown(Key::Cycle) => return self.press(BoardAction::Hint, world),
            // Nothing is played on an earlier board, and a press brings back the one in play.
            Input::KeyDown(_) | Input::Touch { phase: Phase::Down, .. }
                if self.view.scoresheet.catch_up() =>
            {
                return Transition::Stay;
            }
            _ if self.view.scoresheet.shown().is_some() => return Transition::Stay,
            _ => {}
        }
        let is_open = self.view.active.verdict().is_none() && self.promoting.is_none();
        if is_open
            && let Some(request) = self.view.controls.input(
                input,
                self.view.profile_area.get(),
                &layout,
                &self.view.active,
            )
        {
            self.request_move(request, world);
        }
        match self.view.active.side_to_move().filter(|_| self.promoting.is_some()) {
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
        (self.view.active.is_persons_turn() || self.has_shown_result)
            && !matches!(self.view.hint, Hint::Awaited(_))
            && night::has_settled(age, world)
    }

    fn keeps_awake(&self) -> bool {
        !self.has_shown_result
    }

    fn let_go(&mut self) {
        self.view.controls.let_go();
        self.view.scoresheet.let_go();
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        let View { active, controls, scoresheet, hint, .. } = &self.view;
        GameReport::of(&BoardReport {
            game: Report::of_board(active, controls.selected, world),
            notation: scoresheet.notation().collect(),
            shown_plies: scoresheet.shown(),
            hint: hint.given().map(|it| format!("{}{}", it.from, it.to)),
        })
    }
}
