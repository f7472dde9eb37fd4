//! Turns a puzzle's events into animations and sounds. Places are in bubble widths from the top of
//! the well, and times in seconds.

use engine::World;
use engine::audio::{Cue, Effect};
use engine::render::{Camera, Canvas, Rect};
use engine::ui::Haptic;
use engine::ui::ease::share;
use engine::ui::palette::{LAVENDER, MARIGOLD};
use glam::Vec2;
use rules::field::{Bubble, Field, Kind, MOST_COLUMNS, MOST_ROWS, Power, Removal, Shape, Timing};
use rules::puzzle::{Event, SAFE_ROWS, SHAPE, is_goal};

use super::layout::Layout;
use crate::bubble::place;
use crate::cues;
use crate::powers::{self, Flash, ICE};
use crate::shooter::flashes::{FLASH, draw_beam, draw_blast, draw_bolt};
use crate::shooter::labels::Label;
use crate::shooter::popping::{self, Ghost};
use crate::shooter::{Feat, Impact, Spray};

const LONGEST_GHOST: f32 = 1.6;
pub(super) const LONG_AGO: f32 = -1000.0;

#[derive(Clone, Copy)]
enum Light {
    Power(Power),
    /// A column's bolt, which steps this far aside from row to row.
    Bolt(f32),
    Beam,
}

pub(super) struct Effects {
    ghosts: Vec<Ghost>,
    /// Of the latest landing.
    lights: Vec<(Vec2, Light)>,
    pub impact: Impact,
    /// For the latest shot, if it cleared many.
    pub praise: Option<Label>,
    pub descended: f32,
    /// How many goals the latest shot has taken. Each sounds a step higher.
    goals: u8,
    has_thawed: bool,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            ghosts: Vec::with_capacity(MOST_ROWS * MOST_COLUMNS),
            lights: Vec::with_capacity(MOST_COLUMNS),
            impact: Impact::NONE,
            praise: None,
            descended: LONG_AGO,
            goals: 0,
            has_thawed: false,
        }
    }

    pub fn tick(&mut self, now: f32) {
        self.ghosts.retain(|ghost| now < ghost.start + LONGEST_GHOST);
        if now > self.impact.time + FLASH {
            self.lights.clear();
        }
    }

    /// `ceiling` is where the event's places are measured from.
    pub fn show(&mut self, event: Event, ceiling: Vec2, now: f32, world: &mut World) {
        let layout = Layout::new(world);
        let board = layout.stand.board;
        match event {
            Event::Bounced(point) => {
                Spray::emit_bounce(world, board, place(point) + ceiling);
                world.play(cues::BOUNCE);
            }
            Event::Landed { centre, popped, dropped } => {
                self.land(place(centre) + ceiling, (popped, dropped), board, now, world);
            }
            Event::Pricked { centre, colour } => {
                let (at, bubble) = (place(centre) + ceiling, Bubble::plain(colour));
                (self.impact, self.praise) = (Impact { at, time: now, feat: Feat::Plain }, None);
                self.add(
                    Ghost { bubble, how: Removal::Popped, at, start: now },
                    &layout,
                    now,
                    world,
                );
                world.play(cues::GEM_BLOCKED);
                world.feel(Haptic::Medium);
            }
            Event::Pierced { row } => {
                self.lights.push((place(Shape::middle_of(row)) + ceiling, Light::Beam));
                world.play(cues::LASER);
            }
            Event::PowerFired { power, cell } => {
                let grid = Field::empty(SHAPE, false);
                let mut column = grid.column(cell.column).iter().map(|it| place(grid.centre(it)));
                let (at, style) = (place(grid.centre(cell)) + ceiling, powers::style(power));
                self.lights.push((at, Light::Power(power)));
                match (style.flash, column.next(), column.next()) {
                    (Flash::Bolt, Some(top), Some(next)) => {
                        self.lights.push((top, Light::Bolt(next.x - top.x)));
                    }
                    (Flash::Explosion(_), ..) => {
                        Spray::BLAST.emit(world, board, at, MARIGOLD, 0.0);
                        Spray::SMOKE.emit(world, board, at, LAVENDER.faded(0.4), 0.05);
                    }
                    _ => {}
                }
                world.play(if power.timing() == Timing::AtOnce { style.sound } else { Cue::ARMED });
            }
            Event::Removed { centre, bubble, how } => {
                let at = place(centre) + ceiling;
                let start = now + self.impact.delay(at);
                self.add(Ghost { bubble, how, at, start }, &layout, now, world);
            }
            Event::Thawed { centre } => {
                let at = place(centre) + ceiling;
                Spray::POP.emit(world, board, at, ICE, self.impact.delay(at));
                if !std::mem::replace(&mut self.has_thawed, true) {
                    world.play(cues::ICE);
                }
            }
            Event::Descended => {
                self.descended = now;
                world.play(cues::ROW);
                world.feel(Haptic::Medium);
            }
        }
    }

    fn land(
        &mut self,
        at: Vec2,
        (popped, dropped): (u32, u32),
        board: Camera,
        now: f32,
        world: &mut World,
    ) {
        let feat = Feat::of(popped + dropped);
        (self.impact, self.goals, self.has_thawed) = (Impact { at, time: now, feat }, 0, false);
        self.praise = (feat > Feat::Plain).then_some(Label {
            key: if dropped > popped { "bonus-big-drop" } else { "bonus-big-pop" },
            colour: MARIGOLD,
            count: Some((popped + dropped) as u16),
        });
        if popped == 0 {
            return world.play(Cue::LAND);
        }
        popping::play_pops(world, popped, dropped, false);
        feat.play(world, false);
        feat.emit(world, board, at);
        world.feel(feat.haptic());
    }

    /// A goal also sends sparks to its counter.
    fn add(&mut self, ghost: Ghost, layout: &Layout, now: f32, world: &mut World) {
        ghost.emit(world, layout.stand.board, layout.well.max.y, now);
        self.ghosts.push(ghost);
        if is_goal(ghost.bubble.kind) {
            let sparks = Spray::homing(6, layout.score.centre(), 0.7);
            sparks.emit(world, layout.stand.board, ghost.at, MARIGOLD, ghost.start - now);
            if self.goals < 5 {
                let cue = if ghost.bubble.kind == Kind::Key { cues::RELIC } else { cues::PEARL };
                let delay = 0.15 * f32::from(self.goals + 1);
                world.play(Effect { step: self.goals, delay, ..cue.into() });
            }
            self.goals = self.goals.saturating_add(1);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, well: Rect, is_lavish: bool, time: f32) {
        self.ghosts.iter().for_each(|ghost| ghost.draw(canvas, well.max.y, time));
        let spent = share(time, self.impact.time, FLASH);
        for &(at, light) in self.lights.iter().filter(|_| spent < 1.0) {
            match light {
                Light::Power(power) => match powers::style(power).flash {
                    Flash::Ring(hue) | Flash::Explosion(hue) => draw_blast(canvas, at, hue, spent),
                    Flash::Pop | Flash::Bolt => {}
                },
                Light::Bolt(zigzag) => draw_bolt(canvas, at, zigzag, SAFE_ROWS, spent),
                Light::Beam => draw_beam(canvas, at, well.width(), spent),
            }
        }
        if is_lavish {
            self.impact.draw(canvas, time);
        }
    }
}
