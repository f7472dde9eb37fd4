//! Steps and draws a puzzle, and turns its events into animations and sounds.

use engine::audio::Cue;
use engine::kit::arena::Arena;
use engine::render::{Camera, Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::ease::{self, pulse, share, wave};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD, RED, TURQUOISE, VIOLET};
use engine::ui::{Art, Haptic};
use engine::{Moment, World};
use glam::{Vec2, vec2};
use rules::field::{Aim, Bubble, MOST_COLUMNS, MOST_ROWS};
use rules::puzzle::{BALLISTICS, Event, Outcome, Puzzle, SAFE_ROWS, SHOTS_PER_DESCENT};

use super::layout::{BEAM, Layout};
use crate::bubble::{self, place};
use crate::cues;
use crate::modes::Records;
use crate::shooter::labels::{Column, Label, Showing};
use crate::shooter::launcher::{self, Guide, Launcher, Projectile, tilt};
use crate::shooter::popping::{self, Ghost};
use crate::shooter::{Aiming, FRAME, Feat, Impact, PITCH, Spray, line_under};

// In seconds.
const DESCENT: f32 = 0.45;
const LONGEST_GHOST: f32 = 1.6;
const LONG_AGO: f32 = -1000.0;

pub(super) struct PuzzleView {
    pub puzzle: Puzzle,
    /// Where the flying shot was a tick ago, from the ceiling.
    flown_from: Vec2,
    /// These and the impact are from the top of the well.
    ghosts: Vec<Ghost>,
    impact: Impact,
    /// For the latest shot, if it cleared many.
    praise: Option<Label>,
    /// When each last happened.
    fired: f32,
    swapped: f32,
    descended: f32,
}

impl PuzzleView {
    pub fn new(puzzle: Puzzle) -> Self {
        let [fired, swapped, descended] = [LONG_AGO; 3];
        Self {
            puzzle,
            flown_from: Vec2::ZERO,
            ghosts: Vec::with_capacity(MOST_ROWS * MOST_COLUMNS),
            impact: Impact::NONE,
            praise: None,
            fired,
            swapped,
            descended,
        }
    }

    /// From the top of the well.
    fn ceiling(&self) -> Vec2 {
        Vec2::Y * PITCH * f32::from(self.puzzle.descents())
    }

    pub fn swap(&mut self, now: f32, world: &mut World) {
        if self.puzzle.swap() {
            self.swapped = now;
            world.play(cues::SWAP);
            world.feel(Haptic::Light);
        }
    }

    pub fn fire(&mut self, aim: Aim, now: f32, world: &mut World) {
        if self.puzzle.fire(aim) {
            self.fired = now;
            world.play(Cue::FIRE);
        }
    }

    pub fn tick(&mut self, now: f32, world: &mut World) {
        let (layout, ceiling) = (Layout::new(world), self.ceiling());
        let (board, floor) = (layout.stand.board, layout.well.max.y);
        self.ghosts.retain(|ghost| now < ghost.start + LONGEST_GHOST);
        self.flown_from =
            self.puzzle.flying().map_or(Vec2::ZERO, |(flight, _)| place(flight.position));
        self.puzzle.tick(|event| match event {
            Event::Bounced(point) => {
                Spray::emit_bounce(world, board, place(point) + ceiling);
                world.play(cues::BOUNCE);
            }
            Event::Landed { centre, popped, dropped } => {
                let (at, feat) = (place(centre) + ceiling, Feat::of(popped + dropped));
                self.impact = Impact { at, time: now, feat };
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
            Event::Removed { centre, colour, how } => {
                let at = place(centre) + ceiling;
                let start = now + self.impact.delay(at);
                let ghost = Ghost { bubble: Bubble::plain(colour), how, at, start };
                ghost.emit(world, board, floor, now);
                self.ghosts.push(ghost);
            }
            Event::Descended => {
                self.descended = now;
                world.play(cues::ROW);
                world.feel(Haptic::Medium);
            }
        });
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        arena: Arena,
        aiming: Aiming,
        moment: Moment,
    ) {
        let (Layout { stand, well, .. }, time) = (Layout::new(world), moment.seconds());
        arena.draw(canvas, &world.viewport);
        canvas.through(stand.board, |canvas| {
            canvas.well(well.grown(FRAME / 5.0), arena.well_colour());
            arena.draw_in_well(canvas, well);
            if world.is_lavish() {
                bubble::hang_lamp(canvas, well, world.settings().reduced_motion, time);
            }
            self.draw_limit(canvas, well, time);
            canvas.clipped(well, |canvas| {
                self.draw_hanging(canvas, well, world.settings().reduced_motion, time)
            });
            canvas.border(
                well.grown(FRAME),
                FRAME * 0.85,
                Panel::shaded(VIOLET, TURQUOISE.mix(VIOLET, 0.25)).rounded(0.42),
            );
            let [loaded, next] = [self.puzzle.loaded, self.puzzle.next].map(Projectile::plain);
            let from_ceiling = Camera { origin: self.ceiling(), scale: 1.0 };
            if aiming.shows_guide && self.puzzle.is_ready() {
                let guide = Guide {
                    longest: None,
                    field: self.puzzle.field(),
                    travel: self.travel(time),
                    ballistics: BALLISTICS,
                    projectile: loaded,
                };
                canvas.through(from_ceiling, |canvas| guide.draw(canvas, aiming.aim, time));
            }
            let &Self { fired, swapped, .. } = self;
            Launcher {
                art: world.saves.get::<Records>().outfit.launcher.art(),
                angle: tilt(aiming.aim),
                tint: Rgba::WHITE,
                loaded,
                next: Some(next),
                fired,
                swapped,
            }
            .draw(canvas, &stand, time);
            if let Some((flight, colour)) = self.puzzle.flying() {
                canvas.through(from_ceiling, |canvas| {
                    Projectile::plain(colour).draw_flying(
                        canvas,
                        self.flown_from,
                        flight,
                        moment.blend,
                        time,
                    )
                });
            }
            launcher::draw_signs(canvas, &stand, Some(aiming));
            canvas.clipped(well, |canvas| {
                self.ghosts.iter().for_each(|ghost| ghost.draw(canvas, well.max.y, time));
                if world.is_lavish() {
                    self.impact.draw(canvas, time);
                }
            });
        });
        canvas.particles();
        self.draw_praise(canvas, world, stand.board, well, time);
    }

    fn draw_praise(
        &self,
        canvas: &mut Canvas,
        world: &World,
        board: Camera,
        well: Rect,
        time: f32,
    ) {
        let showing = Showing::at(time - self.impact.time, world.settings().reduced_motion);
        let above_launcher = Rect { max: well.max.with_y(limit_height() + PITCH), ..well };
        let first_empty = self.puzzle.descents() + self.puzzle.field().depth();
        let column =
            Column::under_stack(board, above_launcher, first_empty, self.impact.at, showing);
        column.draw(canvas, &world.words, self.praise.into_iter(), showing);
    }

    /// How far the ceiling is drawn from its place, while it slides.
    fn travel(&self, time: f32) -> Vec2 {
        Vec2::Y * PITCH * (ease::in_out(share(time, self.descended, DESCENT)) - 1.0)
    }

    fn draw_hanging(&self, canvas: &mut Canvas, well: Rect, is_calm: bool, time: f32) {
        let (field, ceiling) = (self.puzzle.field(), self.ceiling() + self.travel(time));
        let is_due = self.puzzle.shots_to_descent() == 1 && self.puzzle.outcome().is_none();
        let tremor = Vec2::X * 0.035 * wave(time, 7.0) * f32::from(is_due && !is_calm);
        let sprites = bubble::sprites(canvas, field.bubbles().map(|(_, bubble)| bubble.colour));
        for (cell, bubble) in field.bubbles() {
            let centre = place(field.centre(cell)) + ceiling;
            let wobble = self.impact.push(centre, time) * f32::from(!is_calm);
            let gloom = share(time, self.impact.time + 0.05 * (well.max.y - centre.y), 0.25)
                * f32::from(self.puzzle.outcome() == Some(Outcome::Lost));
            canvas.stamp(
                &sprites[bubble.colour as usize],
                centre + wobble + tremor,
                Rgba::WHITE.mix(Rgba::hex(0x4A4060), gloom),
            );
        }
        self.draw_ceiling(canvas, well, ceiling.y, if is_due { pulse(time, 2.0) } else { 0.0 });
    }

    /// A slab, a course for each descent. Its marigolds are the shots until the next.
    fn draw_ceiling(&self, canvas: &mut Canvas, well: Rect, underside: f32, alarm: f32) {
        let mut slab = Rect { max: well.max.with_y(underside), ..well };
        canvas.panel(slab, Panel::flat(INK).rounded(0.15));
        let beam = slab.cut_bottom(BEAM);
        for course in 0..self.puzzle.descents() {
            let row = Rect::new(
                vec2(
                    well.min.x - f32::from(course % 2),
                    slab.max.y - PITCH * f32::from(course + 1),
                ),
                vec2(2.0, PITCH),
            );
            for stone in 0..5u8 {
                let stone = row.moved(Vec2::X * 2.0 * f32::from(stone)).grown(-0.04);
                canvas.panel(
                    stone,
                    Panel::shaded(VIOLET.mix(INK, 0.35), VIOLET.mix(INK, 0.6)).rounded(0.12),
                );
            }
        }
        canvas.panel(
            beam,
            Panel::shaded(VIOLET.mix(RED, 0.7 * alarm), VIOLET.mix(INK, 0.45)).rounded(0.15),
        );
        for flower in 0..SHOTS_PER_DESCENT {
            let pose = Pose::at(
                beam.at((f32::from(flower) + 0.7) / (f32::from(SHOTS_PER_DESCENT) + 0.4), 0.5),
            );
            let is_spent = flower >= self.puzzle.shots_to_descent();
            canvas.picture(
                Art::MARIGOLD,
                0.62,
                if is_spent {
                    pose.scaled(0.6).tinted(INK.faded(0.7))
                } else {
                    pose.scaled(1.0 + 0.2 * alarm)
                },
            );
        }
    }

    /// The dashed line that no bubble may cross.
    fn draw_limit(&self, canvas: &mut Canvas, well: Rect, time: f32) {
        let y = limit_height();
        let colour = match self.puzzle.rows_left() {
            0 => RED.mix(BONE, 0.4 * pulse(time, 1.5)),
            1 => MARIGOLD,
            _ => LAVENDER.faded(0.4),
        };
        for dash in 0..self.puzzle.field().shape().columns {
            let centre = vec2(well.min.x + 0.5 + f32::from(dash), y);
            canvas.panel(Rect::around(centre, vec2(0.56, 0.08)), Panel::flat(colour).rounded(1.0));
        }
    }
}

fn limit_height() -> f32 {
    line_under(SAFE_ROWS)
}
