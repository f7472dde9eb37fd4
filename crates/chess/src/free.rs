//! Sets a free game up: against whom, and with which pieces.

use common::Ticks;
use engine::kit::cast::draw_portrait;
use engine::kit::night;
use engine::kit::page::{Page, Stepper, stepped};
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, TURQUOISE};
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, gap, short_text, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::chess::{Color, Piece, Skill};
use rules::play::chess::{ActiveGame, FreeGame};

use crate::board::BoardScreen;
use crate::faces::{piece_art, rival_face, rival_of};
use crate::{Route, Save, SaveTarget};

const REPLACE: &[Answer<FreePlayAction>] = &Answer::keep_or(FreePlayAction::Replace);
const OPPONENTS: [Option<Skill>; 5] =
    [Some(Skill::Easy), Some(Skill::Medium), Some(Skill::Hard), Some(Skill::Death), None];

actions! {
    pub(super) enum FreePlayAction {
        Continue = "continue",
        Review = "last-game",
        Start = "start",
        Replace = "replace",
        PreviousRival = "previous-rival",
        NextRival = "next-rival",
        PreviousSide = "previous-side",
        NextSide = "next-side",
        Back = "back",
    }
}

pub(super) struct FreePlayScreen;

struct Layout {
    page: Page,
    opponent: Stepper,
    side: Stepper,
    buttons: [Rect; 2],
    /// Says which game is kept.
    note: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let mut rest = page.body;
        let opponent = match world.viewport.is_landscape() {
            true => rest
                .cut_left(rest.width() * 0.48 + gap::USUAL)
                .cut_left(page.body.width() * 0.48)
                .cut_top(230.0),
            false => rest.cut_top(220.0 + gap::USUAL).cut_top(220.0),
        };
        let side = Stepper::new(rest.cut_top(96.0 + gap::USUAL).cut_top(96.0));
        let buttons =
            [56.0, TARGET].map(|height| rest.cut_bottom(height + gap::USUAL).cut_bottom(height));
        Self { page, opponent: Stepper::new(opponent), side, buttons, note: rest.cut_bottom(40.0) }
    }
}

/// The latest, whether or not it is over.
fn kept(world: &World) -> Option<&FreeGame> {
    world.saves.get::<Save>().free.as_ref().filter(|free| free.game.plies() > 0)
}

pub(super) fn waiting(world: &World) -> Option<&FreeGame> {
    kept(world).filter(|free| free.game.verdict().is_none())
}

fn draw_note(canvas: &mut Canvas, world: &World, free: &FreeGame, area: Rect) {
    let words = &world.words;
    let rival = free.lineup.opponent.map_or("two-players", |skill| rival_face(rival_of(skill)).1);
    let state = if free.game.verdict().is_some() { "game-finished" } else { "game-waiting" };
    let state = Message::new(state).count(free.game.board().fullmove_number());
    let note = short_text(format_args!("{}: {}", words.get(rival), words.get(state)));
    night::draw_shade(canvas, area);
    canvas.text(&note, area, TextStyle::new(text::SMALL, TURQUOISE));
}

impl Ui for FreePlayScreen {
    type Action = FreePlayAction;

    fn widgets(&self, world: &World) -> Widgets<FreePlayAction> {
        let (Layout { page, opponent, side, buttons, .. }, mut widgets) =
            (Layout::new(world), Widgets::new());
        if waiting(world).is_some() {
            widgets.push(Widget::new(
                FreePlayAction::Continue,
                buttons[0],
                Look::Primary(Art::PLAY_ICON),
            ));
            widgets.push(
                Widget::new(FreePlayAction::Start, buttons[1], Look::Secondary(Art::PLUS_ICON))
                    .labelled("new-game"),
            );
        } else {
            widgets.push(
                Widget::new(FreePlayAction::Start, buttons[0], Look::Primary(Art::PLAY_ICON))
                    .labelled("play"),
            );
            let review =
                Widget::new(FreePlayAction::Review, buttons[1], Look::Secondary(Art::BOOK_ICON));
            widgets.extend(kept(world).map(|_| review));
        }
        widgets
            .extend(opponent.widgets([FreePlayAction::PreviousRival, FreePlayAction::NextRival]));
        if world.saves.get::<Save>().lineup.opponent.is_some() {
            widgets.extend(side.widgets([FreePlayAction::PreviousSide, FreePlayAction::NextSide]));
        }
        widgets.push(page.back(FreePlayAction::Back));
        widgets
    }

    fn press(&mut self, action: FreePlayAction, world: &mut World) -> Transition {
        let mut lineup = world.saves.get::<Save>().lineup;
        match action {
            FreePlayAction::Back => return Transition::Pop,
            FreePlayAction::Continue | FreePlayAction::Review => {
                let Some(free) = kept(world) else { return Transition::Stay };
                let active = ActiveGame::Free(free.clone().into());
                let board = BoardScreen::new(active, SaveTarget::FreePlay, world);
                return Transition::Open(Box::new(board));
            }
            FreePlayAction::Start if waiting(world).is_some() => {
                return Prompt::ask(self, "replace", "replace-game", REPLACE);
            }
            FreePlayAction::Start | FreePlayAction::Replace => {
                return Transition::go(Route::FreeGame(
                    lineup,
                    Box::default(),
                    SaveTarget::FreePlay,
                ));
            }
            FreePlayAction::PreviousSide | FreePlayAction::NextSide => lineup.plays_black ^= true,
            FreePlayAction::PreviousRival => {
                lineup.opponent = stepped(&OPPONENTS, lineup.opponent, false)
            }
            FreePlayAction::NextRival => {
                lineup.opponent = stepped(&OPPONENTS, lineup.opponent, true)
            }
        }
        world.saves.change(|save: &mut Save| save.lineup = lineup);
        Transition::Stay
    }
}

impl Screen for FreePlayScreen {
    fn name(&self) -> &'static str {
        "free-play"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, words, lineup) =
            (Layout::new(world), &world.words, world.saves.get::<Save>().lineup);
        layout.page.draw(canvas, world, "free-play");
        kept(world).into_iter().for_each(|free| draw_note(canvas, world, free, layout.note));
        layout.opponent.draw(canvas);
        let mut room = layout.opponent.middle.at_most(vec2(f32::INFINITY, 200.0));
        let (note, name) = (room.cut_bottom(38.0), room.cut_bottom(28.0));
        let (width, pose) = (room.size().min_element().floor(), Pose::at(room.centre()));
        let keys = match lineup.opponent {
            Some(skill) => {
                let (art, name) = rival_face(rival_of(skill));
                draw_portrait(canvas, art, width, pose, moment.seconds(), 0.0);
                [name, ["skill-easy", "skill-medium", "skill-hard", "skill-death"][skill as usize]]
            }
            None => {
                canvas.picture(Art::PEOPLE_ICON, (width * 0.8).floor(), pose.tinted(TURQUOISE));
                ["two-players", "on-one-device"]
            }
        };
        canvas.text(&words.get(keys[0]), name, TextStyle::new(text::SUBHEADING, BONE));
        canvas.text(&words.get(keys[1]), note, TextStyle::new(text::NOTE, LAVENDER));

        layout.side.draw(canvas);
        let mut room = layout.side.middle;
        let (key, sides): (_, &[(Color, f32)]) = match (lineup.opponent, lineup.near_side()) {
            (None, _) => ("play-both", &[(Color::White, -28.0), (Color::Black, 28.0)]),
            (_, Color::White) => ("play-white", &[(Color::White, 0.0)]),
            (_, Color::Black) => ("play-black", &[(Color::Black, 0.0)]),
        };
        canvas.text(&words.get(key), room.cut_bottom(24.0), TextStyle::new(text::BODY, BONE));
        for &(side, offset) in sides {
            canvas.picture(
                piece_art(side, Piece::King),
                58.0,
                Pose::at(room.centre() + vec2(offset, 0.0)),
            );
        }
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
