//! The first screen: Play, and whom to play against.

use glam::{Vec2, vec2};

use super::cast::{self, Rival};
use super::saves::Suspended;
use super::{
    DuelScreen, HelpScreen, Matchup, Moment, Screen, SettingsScreen, Transition, World, night,
};
use crate::play::Level;
use crate::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use crate::rules::Ticks;
use crate::ui::ease::{share, spring};
use crate::ui::palette::{BONE, INK, LAVENDER, MARIGOLD};
use crate::ui::{Art, Look, TARGET, Viewport, Widget, Widgets, short_text};

const RIVALS: [(&str, Level); 3] =
    [("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard)];
const GAP: f32 = 12.0;

pub struct TitleScreen;

struct Layout {
    banner_width: f32,
    logo: Rect,
    tagline: Rect,
    catrina: Rect,
    play: Rect,
    rivals: [Rect; 3],
    extras: [Rect; 2],
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let mut poster = viewport.safe.grown(-GAP);
        let is_roomy = poster.height() > 660.0;
        let (play, rivals) = if is_roomy { (68.0, 104.0) } else { (58.0, 84.0) };
        let menu_size = vec2(340.0, play + rivals + TARGET + 2.0 * GAP);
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
        Self {
            banner_width,
            logo,
            tagline,
            catrina: poster.grown(-6.0),
            play: menu.cut_top(play),
            extras: menu.cut_bottom(TARGET).columns(GAP),
            rivals: menu.at_most(vec2(menu.width(), rivals)).columns(GAP),
        }
    }
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "title"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let Layout { play, rivals, extras: [help, settings], .. } = Layout::new(&world.viewport);
        let mut widgets = Widgets::new();
        let label = if waiting_duel(world).is_some() { "continue" } else { "play" };
        widgets.push(Widget::new("play", play, Look::Primary(Art::PlayIcon)).labelled(label));
        widgets.extend(RIVALS.into_iter().zip(rivals).map(|((id, level), area)| {
            Widget::new(id, area, Look::Custom).labelled(Rival::of(level).difficulty)
        }));
        widgets.extend([
            Widget::new("help", help, Look::Secondary(Art::HelpIcon)).labelled("how-to-play"),
            Widget::new("settings", settings, Look::Secondary(Art::SettingsIcon)),
        ]);
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, time) = (Layout::new(&world.viewport), moment.seconds());
        night::draw(canvas, &world.viewport, 0.0);
        night::draw_banners(canvas, &world.viewport, layout.banner_width);
        night::draw_shade(canvas, layout.tagline);
        cast::draw_catrina(canvas, layout.catrina, time);
        canvas.particles();

        let logo_width = layout.logo.height() / canvas.height_of(Art::Logo, 1.0);
        let entrance = 0.7 + 0.3 * spring(share(time, 0.0, 0.5));
        canvas.picture(Art::Logo, logo_width, Pose::at(layout.logo.centre()).scaled(entrance));
        let tagline = TextStyle::new(15.0, LAVENDER);
        canvas.text(&world.words.get("tagline"), layout.tagline, tagline);
        for ((_, level), area) in RIVALS.into_iter().zip(layout.rivals) {
            draw_choice(canvas, world, level, area, time);
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "play" => return play(world),
            "help" => return Transition::Push(Box::new(HelpScreen::default())),
            "settings" => return Transition::Push(Box::new(SettingsScreen)),
            _ => {}
        }
        if let Some((_, level)) = RIVALS.into_iter().find(|&(choice, _)| choice == id) {
            world.saves.change_progress(|progress| progress.rival = level);
        }
        Transition::Stay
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

/// The suspended duel, unless the player has since chosen another rival.
fn waiting_duel(world: &World) -> Option<&Suspended> {
    world.saves.suspended().filter(|suspended| suspended.rival == world.saves.progress().rival)
}

fn play(world: &mut World) -> Transition {
    if let Some(suspended) = waiting_duel(world) {
        return Transition::OpenPaused(Box::new(DuelScreen::continuing(suspended.clone())));
    }
    let matchup = Matchup::Against(world.saves.progress().rival);
    Transition::Open(Box::new(DuelScreen::new(matchup, world)))
}

fn draw_choice(canvas: &mut Canvas, world: &World, level: Level, mut area: Rect, time: f32) {
    let (rival, is_chosen) = (Rival::of(level), level == world.saves.progress().rival);
    canvas.panel(area, Panel::flat(INK.faded(0.88)).rounded(18.0));
    if is_chosen {
        canvas.border(area, 2.5, Panel::flat(MARIGOLD).rounded(18.0));
    }
    area.cut_bottom(5.0);
    let style = TextStyle::new(15.0, if is_chosen { BONE } else { LAVENDER });
    canvas.text(&world.words.get(rival.difficulty), area.cut_bottom(20.0), style);
    let pose = Pose::at(area.centre() + Vec2::Y * 3.0);
    let pose = if is_chosen { pose } else { pose.scaled(0.88).tinted(Rgba::hex(0xA294BC)) };
    rival.draw(canvas, area.height() - 9.0, pose, if is_chosen { time } else { 0.0 }, 0.0);

    let wins = world.saves.progress().records.get(&level).map_or(0, |record| record.wins);
    if wins > 0 {
        let rosette = area.at(1.0, 0.0) + vec2(-15.0, 15.0);
        canvas.picture(Art::Marigold, 34.0, Pose::at(rosette));
        let style = TextStyle::new(14.0, BONE).outlined(INK);
        canvas.counter(&short_text(format_args!("{}", wins.min(999))), rosette, style);
    }
}
