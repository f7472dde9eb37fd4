//! Sets a free game up: against whom, and with which pieces.

use glam::vec2;

use super::Berth;
use super::board::BoardScreen;
use super::faces::{host_face, host_of, piece_art};
use crate::play::chess::{FreeGame, Sitting};
use crate::render::{Canvas, Pose, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::chess::{Color, Piece, Skill};
use crate::screens::cast::draw_portrait;
use crate::screens::page::{GAP, Page, Stepper, stepped};
use crate::screens::prompt::{Prompt, REPLACE};
use crate::screens::{Moment, Route, Screen, Transition, World, night};
use crate::ui::palette::{BONE, LAVENDER, TURQUOISE};
use crate::ui::{Art, Look, TARGET, Widget, Widgets};

const OPPONENTS: [Option<Skill>; 5] =
    [Some(Skill::Easy), Some(Skill::Medium), Some(Skill::Hard), Some(Skill::Death), None];

pub(super) struct FreePlayScreen;

struct Layout {
    page: Page,
    opponent: Stepper,
    side: Stepper,
    buttons: [Rect; 2],
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let mut rest = page.body;
        let opponent = match world.viewport.is_landscape() {
            true => rest
                .cut_left(rest.width() * 0.48 + GAP)
                .cut_left(page.body.width() * 0.48)
                .cut_top(230.0),
            false => rest.cut_top(220.0 + GAP).cut_top(220.0),
        };
        let side = Stepper::new(rest.cut_top(96.0 + GAP).cut_top(96.0));
        let buttons = [56.0, TARGET].map(|height| rest.cut_bottom(height + GAP).cut_bottom(height));
        Self { page, opponent: Stepper::new(opponent), side, buttons }
    }
}

fn waiting(world: &World) -> Option<&FreeGame> {
    world
        .saves
        .chess()
        .free
        .as_ref()
        .filter(|free| free.game.verdict().is_none() && free.game.plies() > 0)
}

impl Screen for FreePlayScreen {
    fn name(&self) -> &'static str {
        "free-play"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let (Layout { page, opponent, side, buttons }, mut widgets) =
            (Layout::new(world), Widgets::new());
        if waiting(world).is_some() {
            widgets.push(Widget::new("continue", buttons[0], Look::Primary(Art::PlayIcon)));
            widgets.push(
                Widget::new("start", buttons[1], Look::Secondary(Art::PlusIcon))
                    .labelled("new-game"),
            );
        } else {
            widgets.push(
                Widget::new("start", buttons[0], Look::Primary(Art::PlayIcon)).labelled("play"),
            );
        }
        widgets.extend(opponent.widgets(["previous-rival", "next-rival"]));
        if world.saves.chess().lineup.opponent.is_some() {
            widgets.extend(side.widgets(["previous-side", "next-side"]));
        }
        widgets.push(page.back());
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, words, lineup) =
            (Layout::new(world), &world.words, world.saves.chess().lineup);
        layout.page.draw(canvas, world, "free-play");
        layout.opponent.draw(canvas);
        let mut room = layout.opponent.middle.at_most(vec2(f32::INFINITY, 200.0));
        let (note, name) = (room.cut_bottom(38.0), room.cut_bottom(28.0));
        let (width, pose) = (room.size().min_element().floor(), Pose::at(room.centre()));
        let keys = match lineup.opponent {
            Some(skill) => {
                let (art, name) = host_face(host_of(skill));
                draw_portrait(canvas, art, width, pose, moment.seconds(), 0.0);
                [name, ["skill-easy", "skill-medium", "skill-hard", "skill-death"][skill as usize]]
            }
            None => {
                canvas.picture(Art::PeopleIcon, (width * 0.8).floor(), pose.tinted(TURQUOISE));
                ["two-players", "on-one-device"]
            }
        };
        canvas.text(&words.get(keys[0]), name, TextStyle::new(20.0, BONE));
        canvas.text(&words.get(keys[1]), note, TextStyle::new(14.0, LAVENDER));

        layout.side.draw(canvas);
        let mut room = layout.side.middle;
        let (key, sides): (_, &[(Color, f32)]) = match (lineup.opponent, lineup.near_side()) {
            (None, _) => ("play-both", &[(Color::White, -28.0), (Color::Black, 28.0)]),
            (_, Color::White) => ("play-white", &[(Color::White, 0.0)]),
            (_, Color::Black) => ("play-black", &[(Color::Black, 0.0)]),
        };
        canvas.text(&words.get(key), room.cut_bottom(24.0), TextStyle::new(16.0, BONE));
        for &(side, offset) in sides {
            canvas.picture(
                piece_art(side, Piece::King),
                58.0,
                Pose::at(room.centre() + vec2(offset, 0.0)),
            );
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        let mut lineup = world.saves.chess().lineup;
        match (id, waiting(world)) {
            ("back", _) => return Transition::Pop,
            ("continue", Some(free)) => {
                let sitting = Sitting::Free(free.clone().into());
                return Transition::Open(Box::new(BoardScreen::new(
                    sitting,
                    Berth::FreePlay,
                    world,
                )));
            }
            ("start", Some(_)) => return Prompt::ask(self, "replace", "replace-game", REPLACE),
            ("start" | "replace", _) => {
                return Transition::Go(Route::FreeGame(lineup, Box::default(), Berth::FreePlay));
            }
            ("previous-side" | "next-side", _) => lineup.plays_black ^= true,
            _ => lineup.opponent = stepped(&OPPONENTS, lineup.opponent, id == "next-rival"),
        }
        world.saves.change_chess(|save| save.lineup = lineup);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
