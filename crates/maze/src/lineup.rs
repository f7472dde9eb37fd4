//! The band in a row, and one of them on stage.

use engine::World;
use engine::kit::cast::{draw_glow, draw_portrait};
use engine::render::{Camera, Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::palette::{BONE, INK, LAVENDER};
use engine::ui::{Action, Art, Look, Message, Widget, gap};
use glam::{Vec2, vec2};
use rules::maze::Level;
use rules::play::maze::{Campaign, Member};

use crate::rig::{Rig, Stance, body_art, portrait};

/// The band's faces side by side, each of them a button.
pub(super) struct Lineup(pub Rect);

impl Lineup {
    fn places(&self, world: &World) -> impl Iterator<Item = Rect> + use<> {
        let count = world.get::<Campaign>().band.len();
        let mut row = self.0.at_most(vec2(self.0.height() * 1.2 * count as f32, f32::INFINITY));
        let width = row.width() / count as f32;
        (0..count).map(move |_| row.cut_left(width))
    }

    /// `choose` is given a member's number, from 1.
    pub fn widgets<A: Action>(
        &self,
        world: &World,
        choose: fn(usize) -> A,
    ) -> impl Iterator<Item = Widget<A>> {
        let members = (1..).zip(&world.get::<Campaign>().band).zip(self.places(world));
        members.map(move |((number, member), area)| {
            Widget::new(choose(number), area, Look::Custom)
                .labelled(Message::verbatim(&member.name))
        })
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        level: &Level,
        chosen: usize,
        time: f32,
    ) {
        for (index, (member, area)) in
            world.get::<Campaign>().band.iter().zip(self.places(world)).enumerate()
        {
            let (width, pose) =
                ((area.size().min_element() - gap::WIDE).floor(), Pose::at(area.centre()));
            if index == chosen {
                canvas.describe(area, || world.words.get("selected"));
                canvas.panel(
                    Rect::around(area.centre(), Vec2::splat(width + 8.0)),
                    Panel::flat(BONE).rounded(width),
                );
                draw_portrait(canvas, portrait(world.get(), index), width, pose, time, 0.0);
            } else if level.admits(&member.id) {
                draw_portrait(
                    canvas,
                    portrait(world.get(), index),
                    width,
                    pose.scaled(0.9),
                    0.0,
                    0.0,
                );
            } else {
                draw_portrait(
                    canvas,
                    portrait(world.get(), index),
                    width,
                    pose.scaled(0.9).tinted(Rgba::hex(0x403850)),
                    0.0,
                    0.0,
                );
                canvas.picture(Art::LOCK_ICON, 24.0, pose.tinted(LAVENDER));
                canvas.describe(area, || world.words.get("locked"));
            }
        }
    }
}

/// One member rocking out under a light, as large as fits in `area`.
pub(super) fn draw_on_stage(
    canvas: &mut Canvas,
    world: &World,
    member: usize,
    area: Rect,
    time: f32,
) {
    let Some(Member { colour, .. }) = world.get::<Campaign>().band.get(member) else { return };
    let scale = (area.size() / vec2(20.0, 27.0)).min_element().min(7.0);
    let feet = area.centre() + Vec2::Y * 11.5 * scale;
    draw_glow(canvas, area.centre(), 44.0 * scale, Rgba::hex(*colour).faded(0.45));
    canvas.panel(
        Rect::around(feet, vec2(17.0, 2.5) * scale),
        Panel::flat(INK.faded(0.8)).rounded(99.0).blurred(scale),
    );
    canvas.through(Camera { origin: feet, scale }, |canvas| {
        Stance::rocking(time, 1.0)
            .draw(canvas, Rig::member(body_art(world.get(), member), Vec2::ZERO, 1.0));
    });
}
