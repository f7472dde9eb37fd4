//! The tour's poster: the band with a song's boss over them, and a line for each date.

use engine::World;
use engine::kit::cast::draw_portrait;
use engine::render::{Camera, Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MAGENTA, MARIGOLD, VIOLET};
use engine::ui::{Art, TARGET, clock_text, draw_choice, gap, short_text, text};
use glam::{Vec2, vec2};
use rules::maze::FoeKind;
use rules::play::maze::Campaign;

use crate::level::draw_mascot;
use crate::rig::{Rig, Stance, body_art, portrait};
use crate::skin::Skin;
use crate::{Save, art, medal, messages};

/// In dp. A smaller picture is left out.
const LEAST_PICTURE: f32 = 48.0;
/// In dp. A lower picture has no room for the tour's name and what the game is.
const LEAST_FOR_WORDS: f32 = 150.0;

pub(super) fn draw_sheet(canvas: &mut Canvas, area: Rect, skin: &Skin) {
    canvas.panel(area, Panel::shaded(skin.light.faded(0.1), INK.faded(0.7)).rounded(6.0));
    canvas.border(area, 3.0, Panel::shaded(MARIGOLD, MAGENTA).rounded(6.0));
}

pub(super) fn draw_picture(
    canvas: &mut Canvas,
    world: &World,
    mut area: Rect,
    skin: &Skin,
    boss: Option<FoeKind>,
    time: f32,
) {
    if area.height() > LEAST_FOR_WORDS {
        let is_tall = area.height() > 300.0;
        let (size, height) = if is_tall { (text::SCORE, 60.0) } else { (text::SUBHEADING, 34.0) };
        let style = TextStyle::new(size, MARIGOLD).outlined(INK);
        canvas.text(&world.words.get("tour"), area.cut_top(height), style);
        let style = TextStyle::new(text::NOTE, BONE).outlined(INK);
        canvas.text(&world.words.get("tour-about"), area.cut_top(20.0), style);
    }
    if area.height() < LEAST_PICTURE {
        return;
    }
    let band = &world.get::<Campaign>().band;
    let scale = (area.size() / vec2(21.0 * band.len() as f32, 27.0)).min_element().min(4.0).floor();
    canvas.clipped(area, |canvas| {
        let mut above = area;
        above.cut_bottom(14.0 * scale);
        if let Some(boss) = boss.filter(|_| above.height() > 2.0 * LEAST_PICTURE) {
            draw_mascot(canvas, skin, boss, above, time);
        }
        let width = area.width().floor();
        let height = canvas.height_of(art::FLAMES, width);
        canvas.picture(art::FLAMES, width, Pose::at(area.at(0.5, 1.0) - Vec2::Y * height / 2.0));
        for member in 0..band.len() {
            let feet = area.at((member as f32 + 0.5) / band.len() as f32, 1.0) - Vec2::Y * 2.0;
            let way = if feet.x < area.centre().x { 1.0 } else { -1.0 };
            let rig = Rig::member(body_art(world.get(), member), Vec2::ZERO, way);
            canvas.through(Camera { origin: feet, scale }, |canvas| {
                Stance::rocking(time + 0.1 * member as f32, 1.0).draw(canvas, rig);
            });
        }
    });
}

/// Says what the game is in the `spare` room, if the `picture` is too low to say it.
pub(super) fn draw_aside(canvas: &mut Canvas, world: &World, picture: Rect, mut spare: Rect) {
    if picture.height() <= LEAST_FOR_WORDS && spare.height() >= TARGET {
        let style = TextStyle::new(text::BODY, BONE).outlined(INK);
        canvas.text(&world.words.get("tour-about"), spare.cut_top(TARGET), style);
    }
}

pub(super) fn draw_date(
    canvas: &mut Canvas,
    world: &World,
    id: &str,
    number: u8,
    area: Rect,
    is_due: bool,
) {
    let (save, campaign) = (world.saves.get::<Save>(), world.get::<Campaign>());
    let Some(level) = campaign.level(id) else { return };
    let (is_open, mut room) = (save.is_open(campaign, id), area.grown(-gap::TIGHT));
    draw_choice(canvas, area, is_due);
    let badge = Pose::at(room.cut_left(44.0).centre());
    match &level.characters[..] {
        _ if !is_open => {
            canvas.describe(area, || world.words.get("locked"));
            canvas.picture(Art::LOCK_ICON, 24.0, badge.tinted(VIOLET.mix(LAVENDER, 0.4)));
        }
        [only] => {
            let face = portrait(campaign, campaign.member(only).unwrap_or(0));
            draw_portrait(canvas, face, 38.0, badge, 0.0, 0.0);
        }
        _ => {
            let number = short_text(format_args!("{number}"));
            canvas.counter(&number, badge.centre, TextStyle::new(text::TITLE, MARIGOLD));
        }
    }
    let (best, assisted) =
        (save.best_times.on_map(id, level), save.assisted_times.on_map(id, level));
    if let Some(time) = best.or(assisted).or_else(|| save.best_times.on_earlier_map(id, &[level])) {
        let (mark, figures) = (room.cut_right(42.0), room.cut_right(42.0));
        match (best, assisted) {
            (Some(_), _) => medal::draw(
                canvas,
                world,
                campaign.medal(id, time).0,
                36.0,
                Pose::at(mark.centre()),
            ),
            (None, Some(_)) => {
                canvas.picture(art::SNAIL_ICON, 24.0, Pose::at(mark.centre()).tinted(LAVENDER));
                canvas.describe(mark, || world.words.get("assisted"));
            }
            // A time on an earlier map is not the one to beat.
            (None, None) => {
                canvas.picture(Art::TICK_ICON, 18.0, Pose::at(mark.centre()).tinted(LAVENDER))
            }
        }
        let style = TextStyle::new(text::BODY, if best.is_some() { BONE } else { LAVENDER });
        canvas.counter_in(&clock_text(time.seconds_up()), figures, style);
    }
    let colour = if is_open { BONE } else { LAVENDER.faded(0.8) };
    let name = world.words.get(messages::level_name(level, &world.words));
    canvas.text(&name, room, TextStyle::new(text::LEAD, colour).left());
}
