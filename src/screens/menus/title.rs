//! The first screen: Play, and the ways to everything else.

use glam::{Vec2, vec2};

use super::{LadderScreen, QuickScreen, ReplaysScreen, SettingsScreen};
use crate::play::Level;
use crate::render::{Camera, Canvas, Pose, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::field::Colour;
use crate::screens::cast::{self, Rival};
use crate::screens::duel::continue_waiting;
use crate::screens::{
    Matchup, Moment, Route, Screen, Transition, World, bubbles, chess, duel_help, maze, night,
    puzzle, versus,
};
use crate::ui::ease::{share, spring};
use crate::ui::palette::{BONE, INK, LAVENDER, MAGENTA, TURQUOISE};
use crate::ui::{Art, Look, TARGET, Viewport, Widget, Widgets, draw_plate, short_text};

const MODES: [&str; 4] = ["ladder", "quick", "puzzles", "versus"];
const GAP: f32 = 12.0;

pub struct TitleScreen;

struct Layout {
    banner_width: f32,
    logo: Rect,
    tagline: Rect,
    catrina: Rect,
    play: Rect,
    modes: [Rect; 4],
    games: [Rect; 2],
    /// Replays, How to Play and the settings.
    extras: [Rect; 3],
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let mut poster = viewport.safe.grown(-GAP);
        let is_roomy = poster.height() > 660.0;
        let [play, modes, games, gap] =
            if is_roomy { [68.0, 104.0, 64.0, GAP] } else { [54.0, 78.0, 52.0, 8.0] };
        let menu_size = vec2(340.0, play + modes + games + TARGET + 3.0 * gap);
        let banner_width = if is_roomy { 360.0 } else { 220.0 };
        poster.cut_top(banner_width * 0.16);
        let mut menu = if viewport.is_landscape() {
            poster.cut_right((poster.width() / 2.0).max(296.0)).at_most(menu_size)
        } else {
            poster.cut_bottom(if is_roomy { GAP } else { 0.0 });
            poster.cut_bottom(menu_size.y).at_most(menu_size)
        };
        let mut poster = poster.at_most(vec2(440.0, 620.0));
        let logo = poster.cut_top((poster.height() * 0.24).min(poster.width() * 0.27));
        let tagline = poster.cut_top(if poster.width() < 290.0 { 38.0 } else { 24.0 });
        let mut extras = menu.cut_bottom(TARGET);
        let (replays, settings) = (
            extras.cut_left(TARGET + gap).cut_left(TARGET),
            extras.cut_right(TARGET + gap).cut_right(TARGET),
        );
        Self {
            banner_width,
            logo,
            tagline,
            catrina: poster.grown(-6.0),
            play: menu.cut_top(play),
            modes: menu.cut_top(gap + modes).cut_bottom(modes).columns(gap / 2.0),
            games: menu.cut_top(gap + games).cut_bottom(games).columns(gap),
            extras: [replays, extras, settings],
        }
    }
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "title"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let Layout { play, modes, games: [chess, maze], extras: [replays, help, settings], .. } =
            Layout::new(&world.viewport);
        let mut widgets = Widgets::new();
        let label = if world.saves.suspended().is_some() { "continue" } else { "play" };
        widgets.push(Widget::new("play", play, Look::Primary(Art::PlayIcon)).labelled(label));
        let [ladder, quick, puzzles, versus] =
            std::array::from_fn(|it| Widget::new(MODES[it], modes[it], Look::Custom));
        widgets.extend([
            ladder,
            quick,
            Widget::new("replays", replays, Look::Icon(Art::ReplaysIcon)),
            Widget::new("help", help, Look::Secondary(Art::HelpIcon)).labelled("how-to-play"),
            Widget::new("settings", settings, Look::Icon(Art::SettingsIcon)),
            Widget::new("chess", chess, Look::Custom).extra(),
            Widget::new("platformer", maze, Look::Custom).extra(),
            versus.extra(),
            puzzles.extra(),
        ]);
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, time) = (Layout::new(&world.viewport), moment.seconds());
        night::draw(canvas, &world.viewport);
        night::draw_banners(canvas, &world.viewport, layout.banner_width);
        night::draw_shade(canvas, layout.tagline);
        cast::draw_catrina(canvas, layout.catrina, time);
        canvas.particles();

        let logo_width = layout.logo.height() / canvas.height_of(Art::Logo, 1.0);
        let entrance = 0.7 + 0.3 * spring(share(time, 0.0, 0.5));
        canvas.picture(Art::Logo, logo_width, Pose::at(layout.logo.centre()).scaled(entrance));
        let tagline = TextStyle::new(15.0, LAVENDER);
        canvas.text(&world.words.get("tagline"), layout.tagline, tagline);
        draw_modes(canvas, world, layout.modes, time);
        draw_game(canvas, world, layout.games[0], "chess", Art::ChessEmblem);
        draw_game(canvas, world, layout.games[1], "platformer", Art::MazeEmblem);
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "play" => play(world),
            "ladder" => Transition::push(LadderScreen::new(world)),
            "quick" => Transition::push(QuickScreen),
            "replays" => Transition::push(ReplaysScreen::default()),
            "chess" => Transition::push(chess::MenuScreen::new(world)),
            "platformer" => Transition::push(maze::MenuScreen::new(world)),
            "puzzles" => Transition::push(puzzle::PickerScreen::new(world)),
            "versus" => Transition::push(versus::MenuScreen::new(world)),
            "help" => Transition::push(duel_help()),
            _ => Transition::push(SettingsScreen),
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        world.requests.leave = true;
        Transition::Stay
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

/// The waiting duel, or else the tutorial, or else the next rival of the ladder.
fn play(world: &World) -> Transition {
    if let Some(transition) = continue_waiting(world) {
        return transition;
    }
    let progress = world.saves.progress();
    if !progress.is_taught {
        return Transition::Go(Route::Lesson(progress.lessons));
    }
    Transition::Go(Route::Duel(Matchup::ladder(progress.next_rung())))
}

fn draw_game(canvas: &mut Canvas, world: &World, area: Rect, name: &'static str, emblem: Art) {
    draw_plate(canvas, area);
    let mut room = area.grown(-4.0);
    let height = room.height();
    let width = height.min(room.width() - 98.0).floor();
    canvas.picture(emblem, width, Pose::at(room.cut_left(width + 4.0).centre()));
    canvas.text(&world.words.get(name), room, TextStyle::new(16.0, BONE));
}

fn draw_modes(canvas: &mut Canvas, world: &World, areas: [Rect; 4], time: f32) {
    let mut faces = areas;
    for (id, area) in MODES.into_iter().zip(&mut faces) {
        draw_plate(canvas, *area);
        area.cut_bottom(5.0);
        let label = if id == "quick" { "quick-short" } else { id };
        canvas.text(&world.words.get(label), area.cut_bottom(20.0), TextStyle::new(14.0, BONE));
        area.cut_top(6.0);
    }
    let ([ladder, quick, puzzles, versus], progress) = (faces, world.saves.progress());
    let width = (ladder.size() - vec2(10.0, 2.0)).min_element();
    Rival::of(Level::Ladder(progress.next_rung())).draw(
        canvas,
        width,
        Pose::at(ladder.centre()),
        time,
        0.0,
    );
    canvas.picture(Art::QuickIcon, width * 0.75, Pose::at(quick.centre()).tinted(TURQUOISE));
    for (x, y, colour) in
        [(-0.2, -0.17, Colour::Red), (0.2, -0.17, Colour::Yellow), (0.0, 0.18, Colour::Blue)]
    {
        let camera = Camera { origin: puzzles.centre() + vec2(x, y) * width, scale: width * 0.4 };
        canvas.through(camera, |canvas| bubbles::draw_plain(canvas, colour, Pose::at(Vec2::ZERO)));
    }
    canvas.picture(Art::PeopleIcon, width * 0.75, Pose::at(versus.centre()).tinted(MAGENTA));
    if progress.total_stars() > 0 {
        let at = areas[0].at(1.0, 0.0) + vec2(-12.0, 12.0);
        canvas.picture(Art::Star, 40.0, Pose::at(at));
        let count = short_text(format_args!("{}", progress.total_stars()));
        canvas.counter(&count, at + Vec2::Y * 2.0, TextStyle::new(14.0, INK));
    }
}
