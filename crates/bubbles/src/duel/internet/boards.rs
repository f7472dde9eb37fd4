//! The leaderboards, and the button that sends one a score.

use common::Ticks;
use engine::kit::page::{Page, Stepper, turned};
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, ORANGE};
use engine::ui::{
    Art, Grid, GridLayout, Input, Look, Message, Widget, Widgets, draw_choice, draw_plate, gap,
    short_text, text,
};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use online::{Answer, Board, Question, Row, Score};
use serde_json::json;

use super::asking::Asking;
use crate::modes::{Records, day_of, day_replay_name};
use crate::results;

const NAMES: [&str; 3] = ["board-rating", "endless", "board-daily"];
const ROW_HEIGHT: f32 = 40.0;

#[derive(Default)]
pub(super) struct BoardsScreen {
    /// Among the `NAMES`.
    index: usize,
    page: Option<online::Page>,
    asking: Asking,
    list: Grid,
}

struct Layout {
    page: Page,
    stepper: Stepper,
    list: GridLayout,
    own: Rect,
    button: Rect,
}

impl BoardsScreen {
    pub fn new(world: &mut World) -> Self {
        Self::at(0, world)
    }

    fn at(index: usize, world: &mut World) -> Self {
        let mut screen = Self { index, ..Self::default() };
        screen.asking.ask(Question::Board(screen.board(world)), world);
        screen
    }

    fn board(&self, world: &World) -> Board {
        [Board::Rating, Board::Endless, Board::Daily(day_of(world.today()))][self.index]
    }

    /// The name of the replay of a score that the board would take.
    fn unsent(&self, world: &World) -> Option<String> {
        let (records, today, own) =
            (world.saves.get::<Records>(), world.today(), self.page.as_ref()?.own);
        match self.board(world) {
            Board::Rating => None,
            Board::Endless => {
                let best = records
                    .bests
                    .first()
                    .filter(|it| own.is_none_or(|own| own.score < it.score))?;
                Some(best.replay_name())
            }
            Board::Daily(_) => {
                (own.is_none() && records.has_played(today)).then(|| day_replay_name(today))
            }
        }
    }

    fn post(&mut self, world: &mut World) {
        match self.unsent(world).and_then(|name| results::read_replay(&name, world)) {
            Some(replay) => {
                self.asking.ask(Question::Post(Score::of(self.board(world), replay)), world)
            }
            None => self.asking.problem = Some("replay-unreadable"),
        }
    }

    fn layout(&self, world: &World) -> Layout {
        let page = Page::new(&world.viewport);
        let (mut room, half) = (page.body, page.body.width() / 2.0);
        let beside = world
            .viewport
            .is_landscape()
            .then(|| room.cut_right(half).cut_right(half - gap::USUAL));
        let stepper = Stepper::new(room.cut_top(60.0 + gap::USUAL).cut_top(60.0));
        let mut next = |height: f32| room.cut_bottom(height + gap::USUAL).cut_bottom(height);
        let has_button = self.asking.problem.is_some() || self.unsent(world).is_some();
        let button = if has_button { next(52.0) } else { Rect::default() };
        let own = next(ROW_HEIGHT + gap::USUAL);
        let count = self.page.as_ref().map_or(0, |it| it.top.len());
        Layout {
            page,
            stepper,
            list: GridLayout::list(beside.unwrap_or(room), ROW_HEIGHT, count),
            own,
            button,
        }
    }
}

actions! {
    pub(super) enum BoardsAction {
        Previous = "previous-board",
        Next = "next-board",
        Post = "post-score",
        Retry = "try-again",
        Back = "back",
    }
}

impl Ui for BoardsScreen {
    type Action = BoardsAction;

    fn widgets(&self, world: &World) -> Widgets<BoardsAction> {
        let Layout { page, stepper, button, .. } = self.layout(world);
        let post = |_| Widget::new(BoardsAction::Post, button, Look::Primary(Art::CROWN_ICON));
        let lead = match self.asking.problem {
            Some(_) => {
                Some(Widget::new(BoardsAction::Retry, button, Look::Primary(Art::RESTART_ICON)))
            }
            None => self.unsent(world).map(post),
        };
        let arrows = stepper.widgets([BoardsAction::Previous, BoardsAction::Next]);
        lead.into_iter().chain([page.back(BoardsAction::Back)]).chain(arrows).collect()
    }

    fn press(&mut self, action: BoardsAction, world: &mut World) -> Transition {
        match action {
            BoardsAction::Previous | BoardsAction::Next => {
                *self =
                    Self::at(turned(self.index, NAMES.len(), action == BoardsAction::Next), world);
            }
            BoardsAction::Retry => *self = Self::at(self.index, world),
            BoardsAction::Post => self.post(world),
            BoardsAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for BoardsScreen {
    fn name(&self) -> &'static str {
        "leaderboards"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (Layout { page, stepper, mut list, own, .. }, words) =
            (self.layout(world), &world.words);
        page.draw(canvas, world, "leaderboards");
        let players =
            self.page.as_ref().map(|it| words.get(Message::new("board-players").count(it.players)));
        stepper.draw_captioned(
            canvas,
            players.as_deref().unwrap_or_default(),
            &words.get(NAMES[self.index]),
        );
        let is_empty = self.page.as_ref().is_none_or(|it| it.top.is_empty());
        if let Some(key) = self.asking.status().or(is_empty.then_some("board-empty")) {
            let (area, colour) =
                (list.window.cut_top(150.0), self.asking.problem.map_or(BONE, |_| ORANGE));
            draw_plate(canvas, area);
            return canvas.text(
                &words.get(key),
                area.grown(-14.0),
                TextStyle::new(text::BODY, colour),
            );
        }
        let Some(board) = &self.page else { return };
        self.list.draw(canvas, list, moment.blend, |canvas, index, area| {
            draw_row(canvas, board.top[index], area);
        });
        match board.own {
            Some(row) => draw_row(canvas, row, own),
            None => {
                let key = if self.index == 0 { "board-unrated" } else { "board-unlisted" };
                draw_plate(canvas, own);
                canvas.text(
                    &words.get(key),
                    own.grown(-gap::TIGHT),
                    TextStyle::new(text::NOTE, LAVENDER),
                );
            }
        }
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        self.list.input(self.layout(world).list, input)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        if let Some(Answer::Page(page)) = self.asking.poll(world) {
            self.page = Some(page);
        }
        self.list.tick(self.layout(world).list);
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.list.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        !self.asking.is_waiting() && self.list.scroll.is_still()
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&json!({ "status": self.asking.status(), "board": self.page }))
    }
}

fn draw_row(canvas: &mut Canvas, Row { rank, name, score, is_own }: Row, area: Rect) {
    draw_choice(canvas, area, is_own);
    let mut room = area.grown(-gap::NARROW);
    let figures = [
        (rank, room.cut_left(if rank < 1000 { 34.0 } else { 60.0 })),
        (score, room.cut_right(66.0)),
    ];
    for (figure, place) in figures {
        canvas.counter_in(
            &short_text(format_args!("{figure}")),
            place,
            TextStyle::new(text::SMALL, MARIGOLD),
        );
    }
    canvas.text(&short_text(format_args!("{name}")), room, TextStyle::new(text::BODY, BONE).left());
}
