//! The first screen: Play, and the ways to everything else.

use bubbles::duel::{DuelKind, continue_waiting, duel_help, versus};
use bubbles::menus::{LadderScreen, QuickScreen, ReplaysScreen};
use bubbles::modes::{
    AwardsScreen, DailyScreen, Descent, EndlessScreen, Records, WaitingDaily, WaitingEndless,
};
use bubbles::progress::Progress;
use bubbles::rival::Rival;
use bubbles::waiting::WaitingDuel;
use bubbles::{Route, bubble, puzzle};
use common::Ticks;
use engine::kit::{cast, night};
use engine::render::{Camera, Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::ease::{share, spring};
use engine::ui::palette::{BONE, INK, LAVENDER, MAGENTA, TURQUOISE, VIOLET};
use engine::ui::{
    Action, Art, Look, TARGET, Viewport, Widget, Widgets, draw_plate, gap, short_text, text,
};
use engine::{AppRoute, Moment, Screen, Tile, Transition, Ui, World, actions};
use glam::{Vec2, vec2};
use rules::field::Colour;
use rules::play::Level;

use crate::games::GAMES;

const MODES: [TitleAction; 4] =
    [TitleAction::Ladder, TitleAction::Quick, TitleAction::Puzzles, TitleAction::Versus];
const CHALLENGES: [(TitleAction, Art); 4] = [
    (TitleAction::Endless, bubbles::art::ENDLESS),
    (TitleAction::Daily, bubbles::art::DAILY),
    (TitleAction::Descent, bubbles::art::DESCENT),
    (TitleAction::Awards, bubbles::art::AWARDS),
];

actions! {
    pub enum TitleAction {
        Play = "play",
        Ladder = "ladder",
        Quick = "quick",
        Puzzles = "puzzles",
        Versus = "versus",
        Endless = "endless",
        Daily = "daily",
        Descent = "descent",
        Awards = "awards",
        Replays = "replays",
        Help = "help",
        Settings = "settings",
        Game(id: &'static str) = "{id}",
    }
}

pub struct TitleScreen;

/// On a tile's corner: its icon, its colour, and the key of what a screen reader says.
type Badge = (Art, Rgba, &'static str);
const UNFINISHED: Badge = (Art::PAUSE_ICON, VIOLET, "game-unfinished");

fn tiles() -> impl Iterator<Item = Tile> + Clone {
    GAMES.iter().filter_map(|game| game.tile)
}

struct Layout {
    banner_width: f32,
    logo: Rect,
    tagline: Rect,
    catrina: Rect,
    play: Rect,
    modes: [Rect; 4],
    challenges: [Rect; 4],
    /// The row that their tiles share, and the gap between two.
    games: (Rect, f32),
    /// Replays, How to Play and the settings.
    extras: [Rect; 3],
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let mut poster = viewport.safe.grown(-gap::LOOSE);
        let is_roomy = poster.height() > 660.0;
        let [play, modes, games, gap] =
            if is_roomy { [68.0, 88.0, 58.0, gap::WIDE] } else { [54.0, 72.0, 52.0, gap::NARROW] };
        // In landscape the challenges stand under the poster.
        let row = if viewport.is_landscape() { 0.0 } else { modes + gap };
        let menu_size = vec2(340.0, play + modes + row + games + TARGET + 3.0 * gap);
        let banner_width = if is_roomy { 360.0 } else { 220.0 };
        poster.cut_top(banner_width * 0.16);
        let mut menu = if viewport.is_landscape() {
            poster.cut_right((poster.width() / 2.0).max(296.0)).at_most(menu_size)
        } else {
            poster.cut_bottom(if is_roomy { gap::LOOSE } else { 0.0 });
            poster.cut_bottom(menu_size.y).at_most(menu_size)
        };
        let play = menu.cut_top(play);
        let first_row = menu.cut_top(gap + modes).cut_bottom(modes);
        let second_row = match viewport.is_landscape() {
            true => {
                poster.max = vec2(poster.max.x - gap, menu.max.y);
                poster.cut_bottom(modes).at_most(menu_size)
            }
            false => menu.cut_top(row).cut_bottom(modes),
        };
        let mut poster = poster.at_most(vec2(440.0, 620.0));
        let logo = poster.cut_top((poster.height() * 0.24).max(52.0).min(poster.width() * 0.27));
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
            play,
            modes: first_row.columns(gap / 2.0),
            challenges: second_row.columns(gap / 2.0),
            games: (menu.cut_top(gap + games).cut_bottom(games), gap),
            extras: [replays, extras, settings],
        }
    }

    fn tiles(&self) -> impl Iterator<Item = (Tile, Rect)> + use<> {
        let (mut row, gap) = self.games;
        let pitch = (row.width() + gap) / tiles().count() as f32;
        tiles().map(move |tile| (tile, row.cut_left(pitch).cut_left(pitch - gap)))
    }
}

impl Ui for TitleScreen {
    type Action = TitleAction;

    fn widgets(&self, world: &World) -> Widgets<TitleAction> {
        let layout = Layout::new(&world.viewport);
        let Layout { play, modes, extras: [replays, help, settings], .. } = layout;
        let label = if world.saves.get::<WaitingDuel>().0.is_some() { "continue" } else { "play" };
        let mut widgets = Widgets::new();
        widgets.push(
            Widget::new(TitleAction::Play, play, Look::Primary(Art::PLAY_ICON)).labelled(label),
        );
        let [ladder, quick, puzzles, versus] =
            std::array::from_fn(|it| Widget::new(MODES[it], modes[it], Look::Custom));
        widgets.extend([
            ladder,
            quick,
            Widget::new(TitleAction::Replays, replays, Look::Icon(bubbles::art::REPLAYS_ICON)),
            Widget::new(TitleAction::Help, help, Look::Secondary(Art::HELP_ICON))
                .labelled("how-to-play"),
            Widget::new(TitleAction::Settings, settings, Look::Icon(Art::SETTINGS_ICON)),
        ]);
        widgets.extend(layout.tiles().map(|(Tile { id, .. }, area)| {
            Widget::new(TitleAction::Game(id), area, Look::Custom).labelled(id)
        }));
        widgets.extend([versus, puzzles]);
        let challenges = CHALLENGES.into_iter().zip(layout.challenges);
        widgets.extend(challenges.map(|((mode, _), area)| Widget::new(mode, area, Look::Custom)));
        widgets
    }

    fn press(&mut self, action: TitleAction, world: &mut World) -> Transition {
        match action {
            TitleAction::Play => play(world),
            TitleAction::Ladder => Transition::push(LadderScreen::new(world)),
            TitleAction::Quick => Transition::push(QuickScreen),
            TitleAction::Puzzles => Transition::push(puzzle::PickerScreen::new(world)),
            TitleAction::Versus => Transition::push(versus::MenuScreen::new(world)),
            TitleAction::Endless => Transition::push(EndlessScreen::default()),
            TitleAction::Daily => Transition::push(DailyScreen::default()),
            TitleAction::Descent => Transition::visit(Route::Descent),
            TitleAction::Awards => Transition::push(AwardsScreen::default()),
            TitleAction::Replays => Transition::push(ReplaysScreen::default()),
            TitleAction::Help => Transition::push(duel_help()),
            TitleAction::Settings => Transition::visit(AppRoute::Settings),
            TitleAction::Game(id) => tiles()
                .find(|tile| tile.id == id)
                .map_or(Transition::Stay, |tile| Transition::Push((tile.open)(world))),
        }
    }
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "title"
    }

    fn is_title(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, time) = (Layout::new(&world.viewport), moment.seconds());
        night::draw(canvas, &world.viewport);
        night::draw_banners(canvas, &world.viewport, layout.banner_width);
        night::draw_shade(canvas, layout.tagline);
        cast::draw_catrina(canvas, layout.catrina, time);
        canvas.particles();

        let logo_width = layout.logo.height() / canvas.height_of(Art::LOGO, 1.0);
        let entrance = 0.7 + 0.3 * spring(share(time, 0.0, 0.5));
        canvas.picture(Art::LOGO, logo_width, Pose::at(layout.logo.centre()).scaled(entrance));
        let tagline = TextStyle::new(text::SMALL, LAVENDER);
        canvas.text(&world.words.get("tagline"), layout.tagline, tagline);
        draw_modes(canvas, world, layout.modes, time);
        draw_challenges(canvas, world, layout.challenges);
        layout.tiles().for_each(|(tile, area)| draw_game(canvas, world, area, tile));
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
    let progress = world.saves.get::<Progress>();
    if !progress.is_taught {
        return Transition::go(Route::Lesson(progress.lessons));
    }
    Transition::go(Route::Duel(DuelKind::ladder(progress.next_rank())))
}

fn draw_game(canvas: &mut Canvas, world: &World, area: Rect, tile: Tile) {
    draw_plate(canvas, area);
    let mut room = area.grown(-4.0);
    let height = room.height();
    let width = height.min(room.width() - 98.0).floor();
    canvas.picture(tile.emblem, width, Pose::at(room.cut_left(width + 4.0).centre()));
    canvas.text(&world.words.get(tile.id), room, TextStyle::new(text::BODY, BONE));
    if (tile.has_game_waiting)(world) {
        // Over the emblem, since the name may fill the rest.
        let emblem = { area }.cut_left(width + 8.0);
        draw_badge(canvas, world, emblem, UNFINISHED);
    }
}

/// Gives the room for its picture.
fn draw_tile(canvas: &mut Canvas, world: &World, mut area: Rect, mode: TitleAction) -> Rect {
    draw_plate(canvas, area);
    area.cut_bottom(5.0);
    let label = if mode == TitleAction::Quick { "quick-short" } else { mode.key() };
    canvas.text(&world.words.get(label), area.cut_bottom(20.0), TextStyle::new(text::NOTE, BONE));
    area.cut_top(6.0);
    area
}

fn has_game_waiting(mode: TitleAction, world: &World) -> bool {
    match mode {
        TitleAction::Endless => world.saves.get::<WaitingEndless>().0.is_some(),
        TitleAction::Daily => world.saves.get::<WaitingDaily>().0.is_some(),
        TitleAction::Descent => world.saves.get::<Descent>().duel.is_some(),
        _ => false,
    }
}

fn draw_challenges(canvas: &mut Canvas, world: &World, areas: [Rect; 4]) {
    for ((mode, emblem), area) in CHALLENGES.into_iter().zip(areas) {
        let room = draw_tile(canvas, world, area, mode);
        canvas.picture(emblem, room.size().min_element().floor(), Pose::at(room.centre()));
        let badge = match mode {
            _ if has_game_waiting(mode, world) => UNFINISHED,
            TitleAction::Daily if !world.saves.get::<Records>().has_played(world.today()) => {
                (Art::PLAY_ICON, MAGENTA, "daily-waiting")
            }
            _ => continue,
        };
        draw_badge(canvas, world, area, badge);
    }
}

fn draw_badge(canvas: &mut Canvas, world: &World, tile: Rect, (icon, colour, key): Badge) {
    let area = Rect::around(tile.at(1.0, 0.0) + vec2(-11.0, 11.0), Vec2::splat(24.0));
    canvas.panel(area, Panel::flat(colour).rounded(12.0));
    canvas.picture(icon, 14.0, Pose::at(area.centre()).tinted(BONE));
    canvas.describe(tile, || world.words.get(key));
}

fn draw_modes(canvas: &mut Canvas, world: &World, areas: [Rect; 4], time: f32) {
    let [ladder, quick, puzzles, versus] =
        std::array::from_fn(|index| draw_tile(canvas, world, areas[index], MODES[index]));
    let progress = world.saves.get::<Progress>();
    let width = (ladder.size() - vec2(10.0, 2.0)).min_element();
    Rival::of(Level::Ladder(progress.next_rank())).draw(
        canvas,
        width,
        Pose::at(ladder.centre()),
        time,
        0.0,
    );
    canvas.picture(Art::QUICK_ICON, width * 0.75, Pose::at(quick.centre()).tinted(TURQUOISE));
    for (x, y, colour) in
        [(-0.2, -0.17, Colour::Red), (0.2, -0.17, Colour::Yellow), (0.0, 0.18, Colour::Blue)]
    {
        let camera = Camera { origin: puzzles.centre() + vec2(x, y) * width, scale: width * 0.4 };
        canvas.through(camera, |canvas| bubble::draw_plain(canvas, colour, Pose::at(Vec2::ZERO)));
    }
    canvas.picture(Art::PEOPLE_ICON, width * 0.75, Pose::at(versus.centre()).tinted(MAGENTA));
    draw_badge(canvas, world, areas[3], (Art::LANGUAGE_ICON, VIOLET, "versus-ways"));
    if progress.total_stars() > 0 {
        let at = areas[0].at(1.0, 0.0) + vec2(-12.0, 12.0);
        canvas.picture(Art::STAR, 40.0, Pose::at(at));
        let count = short_text(format_args!("{}", progress.total_stars()));
        canvas.counter(&count, at + Vec2::Y * 2.0, TextStyle::new(text::NOTE, INK));
    }
}
