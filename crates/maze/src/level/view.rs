//! Steps, decorates and draws a run, for a player and for the benchmark alike.

use common::Ticks;
use engine::audio::{Music, Tension};
use engine::render::{Camera, Canvas, Rect};
use engine::ui::ease::wave;
use engine::{World, seconds};
use glam::{Vec2, vec2};
use rules::maze::Input;
use rules::play::maze::Run;

use super::camera::FollowCamera;
use super::layout::Layout;
use super::scene::{Scene, area};
use super::vfx::Vfx;
use super::{deck, effects, fixtures, foes, ground, hero, hud, show, sounds};
use crate::Save;
use crate::ghost::Ghost;
use crate::skin::Skin;

/// Where the skyline stands, as a share of the view's height.
const HORIZON: f32 = 0.72;

pub(super) struct LevelView {
    pub run: Run,
    /// A tick ago, and now.
    cameras: [FollowCamera; 2],
    vfx: Vfx,
    pub shows_hitboxes: bool,
    ghost: Option<Ghost>,
}

impl LevelView {
    pub fn new(run: Run) -> Self {
        Self {
            cameras: [FollowCamera::new(&run); 2],
            vfx: Vfx::default(),
            shows_hitboxes: false,
            ghost: None,
            run,
        }
    }

    pub fn racing(mut self, ghost: Option<Ghost>) -> Self {
        self.ghost = ghost;
        self.ghost.iter_mut().for_each(|ghost| ghost.keep_up(self.run.state().clock));
        self
    }

    pub fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }

    /// Unless the player has switched it off.
    pub fn ghost(&self, world: &World) -> Option<&Run> {
        self.ghost.as_ref().map(|it| &it.run).filter(|_| !world.saves.get::<Save>().hides_ghost)
    }

    /// After the run has ended, this still moves the decoration on.
    pub fn step(&mut self, input: Input, world: &mut World) {
        self.run.step(input);
        self.ghost.iter_mut().for_each(|ghost| ghost.keep_up(self.run.state().clock));
        self.cameras = [self.cameras[1], self.cameras[1].stepped(&self.run)];
        self.vfx.observe(&self.run, Layout::new(world).scale, world);
        sounds::observe(&self.run, world);
    }

    /// Ticks since the run ended.
    pub fn since_end(&self) -> Option<Ticks> {
        self.vfx.ended.map(|ended| self.vfx.age - ended)
    }

    pub fn music(&self) -> Option<Music> {
        let state = self.run.state();
        let tension = match state.boss() {
            Some(boss) if boss.is_enraged(self.run.context().balance) => Tension::SuddenDeath,
            Some(_) => Tension::Danger,
            None if state.siege.is_some() || state.chase.is_some() => Tension::Warned,
            None => Tension::Calm,
        };
        state.outcome.is_none().then(|| Skin::of(self.run.level.theme).music(tension))
    }

    pub fn time(&self, blend: f32) -> f32 {
        seconds(self.vfx.age) + blend * seconds(Ticks::ONE)
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, layout: &Layout, blend: f32) {
        let (run, time, density) = (&self.run, self.time(blend), world.viewport.pixels_per_dp);
        let (size, bounds) = (layout.view.size() / layout.scale, area(run.level.bounds()));
        let [before, now] = self.cameras.map(|camera| camera.view(size, bounds).min);
        let shake = self.vfx.shake * f32::from(!world.settings().reduced_motion);
        let view = Rect::new(
            before.lerp(now, blend) + shake * vec2(wave(time, 17.0), wave(time, 23.0)),
            size,
        );
        let skin = Skin::of(run.level.theme);
        let scene = Scene {
            campaign: world.get(),
            run,
            level: &run.level,
            state: run.state(),
            previous: run.previous(),
            skin,
            blend,
            time,
            view,
        };

        skin.arena.draw_down_to(
            canvas,
            &world.viewport,
            (layout.view.height() * HORIZON).round(),
            self.vfx.dread,
        );
        let origin = (-view.min * layout.scale * density).round() / density;
        let camera = Camera { origin, scale: layout.scale };
        let members = (run.member, self.ghost.as_ref().map(|it| it.run.member));
        let variant = (run.level.fingerprint, layout.scale.to_bits(), members);
        let beat = world.acting_time(world.beat.at(blend));
        let ghost = self.ghost(world);
        canvas.rehearse(("level", variant), |canvas| {
            let everything = Scene {
                campaign: world.get(),
                view: Rect::around(bounds.centre(), bounds.size() + Vec2::splat(99.0)),
                ..scene
            };
            canvas.through(camera, |canvas| {
                fixtures::rehearse(canvas, &everything);
                foes::rehearse(canvas, &everything);
                hero::rehearse(canvas, &everything);
                self.ghost.iter().for_each(|it| hero::rehearse(canvas, &scene.of(&it.run)));
                show::rehearse(canvas, &scene);
                effects::rehearse(canvas);
            });
            hud::rehearse(canvas, world, layout, &scene);
        });
        canvas.clipped(layout.view, |canvas| {
            canvas.through(camera, |canvas| {
                show::draw_behind(canvas, &scene, view.at(0.0, HORIZON).y, beat, world.is_lavish());
                ground::draw(canvas, &scene);
                fixtures::draw_behind(canvas, &scene);
                foes::draw(canvas, &scene);
                ghost.into_iter().for_each(|ghost| hero::draw_ghost(canvas, &scene.of(ghost)));
                hero::draw(
                    canvas,
                    &scene,
                    self.since_end().map(|it| seconds(it + Ticks::ONE) + time - self.time(1.0)),
                );
                fixtures::draw_in_front(canvas, &scene);
                foes::draw_missiles(canvas, &scene);
                effects::draw(canvas, &scene, &self.vfx, world);
                show::draw_fans(canvas, &scene, beat);
                if self.shows_hitboxes {
                    effects::draw_hitboxes(canvas, &scene);
                }
            });
        });
        canvas.particles_shifted(origin);
        hud::draw(canvas, world, layout, &scene);
        if let Some((boss, since)) = run.state().boss().zip(self.vfx.boss_entered) {
            hud::draw_entrance(canvas, world, layout, boss.kind, time - seconds(since));
        }
        deck::draw(canvas, layout, beat);
        deck::draw_meter(canvas, world, layout.meter, run, ghost);
    }
}
