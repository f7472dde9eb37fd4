//! Steps, decorates and draws a run, for a player and for the benchmark alike.

use common::Ticks;
use engine::audio::{Music, Tension};
use engine::render::{Camera, Canvas, Rect};
use engine::ui::ease::wave;
use engine::{World, seconds};
use glam::{Vec2, vec2};
use rules::maze::Input;
use rules::play::maze::Run;

use super::camera::Follower;
use super::decor::Decor;
use super::layout::Layout;
use super::scene::{Scene, area};
use super::{effects, fixtures, foes, ground, hero, hud, sounds};
use crate::theme::Dress;

/// Where the skyline stands, as a share of the view's height.
const HORIZON: f32 = 0.72;

pub(super) struct Show {
    pub run: Run,
    /// A tick ago, and now.
    followers: [Follower; 2],
    decor: Decor,
    pub shows_hitboxes: bool,
}

impl Show {
    pub fn new(run: Run) -> Self {
        Self {
            followers: [Follower::new(&run); 2],
            decor: Decor::default(),
            shows_hitboxes: false,
            run,
        }
    }

    /// After the run has ended, this still moves the decoration on.
    pub fn step(&mut self, input: Input, world: &mut World) {
        self.run.step(input);
        self.followers = [self.followers[1], self.followers[1].stepped(&self.run)];
        self.decor.observe(&self.run, Layout::new(world).scale, world);
        sounds::observe(&self.run, world);
    }

    /// Ticks since the run ended.
    pub fn since_end(&self) -> Option<Ticks> {
        self.decor.ended.map(|ended| self.decor.age - ended)
    }

    pub fn music(&self) -> Option<Music> {
        let state = self.run.state();
        let tension = match state.boss() {
            Some(boss) if boss.is_enraged(self.run.stage().balance) => Tension::SuddenDeath,
            Some(_) => Tension::Danger,
            None if state.siege.is_some() || state.chase.is_some() => Tension::Warned,
            None => Tension::Calm,
        };
        state.outcome.is_none().then(|| Dress::of(self.run.level.theme).music(tension))
    }

    pub fn time(&self, blend: f32) -> f32 {
        seconds(self.decor.age) + blend * seconds(Ticks::ONE)
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, layout: &Layout, blend: f32) {
        let (run, time, density) = (&self.run, self.time(blend), world.viewport.pixels_per_dp);
        let (size, bounds) = (layout.view.size() / layout.scale, area(run.level.bounds()));
        let [before, now] = self.followers.map(|follower| follower.view(size, bounds).min);
        let shake = self.decor.shake * f32::from(!world.settings().reduced_motion);
        let view = Rect::new(
            before.lerp(now, blend) + shake * vec2(wave(time, 17.0), wave(time, 23.0)),
            size,
        );
        let dress = Dress::of(run.level.theme);
        let scene = Scene {
            tour: world.get(),
            run,
            level: &run.level,
            state: run.state(),
            previous: run.previous(),
            dress,
            blend,
            time,
            view,
        };

        dress.arena.draw_down_to(
            canvas,
            &world.viewport,
            (layout.view.height() * HORIZON).round(),
            self.decor.dread,
        );
        let origin = (-view.min * layout.scale * density).round() / density;
        let camera = Camera { origin, scale: layout.scale };
        let variant = run.level.fingerprint as u16
            ^ (layout.scale * 100.0) as u16
            ^ (run.member as u16) << 13;
        canvas.rehearse("level", variant, |canvas| {
            let everything = Scene {
                tour: world.get(),
                view: Rect::around(bounds.centre(), bounds.size() + Vec2::splat(99.0)),
                ..scene
            };
            canvas.through(camera, |canvas| {
                fixtures::rehearse(canvas, &everything);
                foes::rehearse(canvas, &everything);
                hero::rehearse(canvas, &everything);
                effects::rehearse(canvas);
            });
            hud::rehearse(canvas, world, layout, &scene);
        });
        canvas.clipped(layout.view, |canvas| {
            canvas.through(camera, |canvas| {
                ground::draw(canvas, &scene);
                fixtures::draw_behind(canvas, &scene);
                foes::draw(canvas, &scene);
                hero::draw(
                    canvas,
                    &scene,
                    self.since_end().map(|it| seconds(it + Ticks::ONE) + time - self.time(1.0)),
                );
                fixtures::draw_in_front(canvas, &scene);
                foes::draw_missiles(canvas, &scene);
                effects::draw(canvas, &scene, &self.decor, world);
                if self.shows_hitboxes {
                    effects::draw_hitboxes(canvas, &scene);
                }
            });
        });
        canvas.particles_shifted(origin);
        hud::draw(canvas, world, layout, &scene);
    }
}
