//! Steps and draws an attempt at a puzzle.

use engine::audio::Cue;
use engine::kit::arena::Arena;
use engine::render::{Camera, Canvas, Panel, Pose, Rect, Rgba};
use engine::ui::ease::{self, pulse, share, wave};
use engine::ui::palette::{MARIGOLD, RED, TURQUOISE, VIOLET};
use engine::ui::{Art, Haptic};
use engine::{Moment, World};
use glam::Vec2;
use rules::field::{Aim, Charge, Power};
use rules::play::puzzle::Attempt;
use rules::puzzle::{BALLISTICS, Board, Outcome, Puzzle, SAFE_ROWS};

use super::ceiling;
use super::effects::{Effects, LONG_AGO};
use super::layout::Layout;
use crate::bubble::{self, place};
use crate::modes::Records;
use crate::shooter::labels::{Column, Showing};
use crate::shooter::launcher::{self, Guide, Launcher, Projectile, tilt};
use crate::shooter::{Aiming, FRAME, PITCH, line_under};
use crate::{art, cues};

/// In seconds.
const DESCENT: f32 = 0.45;

pub(super) struct PuzzleView {
    pub attempt: Attempt,
    /// The shot that has been hinted at, for as long as it is the one to take.
    pub hint: Option<Aim>,
    /// Where the flying shot was a tick ago, from the ceiling.
    flown_from: Vec2,
    effects: Effects,
    /// When each last happened.
    fired: f32,
    swapped: f32,
}

impl PuzzleView {
    pub fn new(attempt: Attempt) -> Self {
        let (effects, fired, swapped) = (Effects::new(), LONG_AGO, LONG_AGO);
        Self { attempt, hint: None, flown_from: Vec2::ZERO, effects, fired, swapped }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.attempt.puzzle
    }

    /// From the top of the well.
    fn ceiling(&self) -> Vec2 {
        Vec2::Y * PITCH * f32::from(self.puzzle().descents())
    }

    pub fn swap(&mut self, now: f32, world: &mut World) {
        if self.attempt.puzzle.swap() {
            self.swapped = now;
            self.hint = self.hint.filter(|_| self.puzzle().loaded == self.puzzle().next);
            world.play(cues::SWAP);
            world.feel(Haptic::Light);
        }
    }

    pub fn fire(&mut self, aim: Aim, now: f32, world: &mut World) {
        if self.attempt.fire(aim) {
            (self.fired, self.hint) = (now, None);
            world.play(Cue::FIRE);
        }
    }

    pub fn undo(&mut self, board: &Board, world: &mut World) {
        self.attempt.undo(board);
        *self = Self::new(self.attempt.clone());
        world.particles.clear();
        world.play(cues::SWAP);
        world.feel(Haptic::Light);
    }

    pub fn tick(&mut self, now: f32, world: &mut World) {
        let ceiling = self.ceiling();
        self.effects.tick(now);
        self.flown_from =
            self.puzzle().flying().map_or(Vec2::ZERO, |(flight, _)| place(flight.position));
        self.attempt.puzzle.tick(|event| self.effects.show(event, ceiling, now, world));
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
            ceiling::draw_limit(canvas, self.puzzle(), well, time);
            canvas.clipped(well, |canvas| {
                self.draw_hanging(canvas, well, world.settings().reduced_motion, time)
            });
            canvas.border(
                well.grown(FRAME),
                FRAME * 0.85,
                Panel::shaded(VIOLET, TURQUOISE.mix(VIOLET, 0.25)).rounded(0.42),
            );
            let (puzzle, from_ceiling) =
                (self.puzzle(), Camera { origin: self.ceiling(), scale: 1.0 });
            let charged = |colour| Projectile { colour, charge: puzzle.charge() };
            let next = Projectile::plain(puzzle.next);
            let loaded = match puzzle.flying() {
                Some(_) => Projectile::plain(puzzle.loaded),
                None => charged(puzzle.loaded),
            };
            if puzzle.is_ready() {
                canvas
                    .through(from_ceiling, |canvas| self.draw_guides(canvas, aiming, loaded, time));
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
            if let Some((flight, colour)) = self.puzzle().flying() {
                canvas.through(from_ceiling, |canvas| {
                    charged(colour).draw_flying(canvas, self.flown_from, flight, moment.blend, time)
                });
            }
            launcher::draw_signs(canvas, &stand, Some(aiming));
            canvas.clipped(well, |canvas| self.effects.draw(canvas, well, world.is_lavish(), time));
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
        let showing = Showing::at(time - self.effects.impact.time, world.settings().reduced_motion);
        let above_launcher = Rect { max: well.max.with_y(line_under(SAFE_ROWS) + PITCH), ..well };
        let first_empty = self.puzzle().descents() + self.puzzle().field().depth();
        let column = Column::under_stack(
            board,
            above_launcher,
            first_empty,
            self.effects.impact.at,
            showing,
        );
        column.draw(canvas, &world.words, self.effects.praise.into_iter(), showing);
    }

    /// How far the ceiling is drawn from its place, while it slides.
    fn travel(&self, time: f32) -> Vec2 {
        Vec2::Y * PITCH * (ease::in_out(share(time, self.effects.descended, DESCENT)) - 1.0)
    }

    fn draw_hanging(&self, canvas: &mut Canvas, well: Rect, is_calm: bool, time: f32) {
        let (field, ceiling) = (self.puzzle().field(), self.ceiling() + self.travel(time));
        let is_due = self.puzzle().shots_to_descent() == 1 && self.puzzle().outcome().is_none();
        let tremor = Vec2::X * 0.035 * wave(time, 7.0) * f32::from(is_due && !is_calm);
        let sprites = bubble::sprites(canvas, field.bubbles().map(|(_, bubble)| bubble.colour));
        for (cell, bubble) in bubble::plain_first(|| field.bubbles()) {
            let centre = place(field.centre(cell)) + ceiling;
            let wobble = self.effects.impact.push(centre, time) * f32::from(!is_calm);
            let gloom =
                share(time, self.effects.impact.time + 0.05 * (well.max.y - centre.y), 0.25)
                    * f32::from(self.puzzle().outcome() == Some(Outcome::Lost));
            let (at, tint) =
                (centre + wobble + tremor, Rgba::WHITE.mix(Rgba::hex(0x4A4060), gloom));
            match bubble.is_plain() {
                true => canvas.stamp(&sprites[bubble.colour as usize], at, tint),
                false => bubble::draw_snug(
                    canvas,
                    bubble,
                    Pose::at(at).tinted(tint),
                    time * f32::from(!is_calm),
                ),
            }
        }
        ceiling::draw(
            canvas,
            self.puzzle(),
            well,
            ceiling.y,
            if is_due { pulse(time, 2.0) } else { 0.0 },
        );
    }

    /// The hinted shot's guide stays until the player aims, and its ring until they fire.
    fn draw_guides(&self, canvas: &mut Canvas, aiming: Aiming, projectile: Projectile, time: f32) {
        let (puzzle, travel) = (self.puzzle(), self.travel(time));
        let field = puzzle.field();
        let cell_for = |aim| field.landing_cell(BALLISTICS.trace(field, aim, |_| {}));
        let pose_at = |cell| Pose::at(place(field.centre(cell)) + travel);
        if let Some(pose) = self.hint.and_then(cell_for).map(pose_at) {
            canvas.picture(Art::GLOW, 1.0, pose.scaled(2.2).tinted(MARIGOLD.glowing()));
            let ring = pose.scaled(1.25 + 0.15 * pulse(time, 1.0));
            canvas.picture(art::RING, 1.0, ring.tinted(MARIGOLD));
        }
        let Some(aim) = aiming.shows_guide.then_some(aiming.aim).or(self.hint) else { return };
        Guide { longest: None, field, travel, ballistics: BALLISTICS, projectile }
            .draw(canvas, aim, time);
        let pierces = puzzle.charge().and_then(Power::charge) == Some(Charge::PierceRow);
        if let Some(cell) = cell_for(aim).filter(|&it| puzzle.prickly().contains(it) && !pierces) {
            canvas.picture(Art::CANCEL_ICON, 0.9, pose_at(cell).tinted(RED));
        }
    }
}
