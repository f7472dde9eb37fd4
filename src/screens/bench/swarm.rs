//! The `match` and `storm` scenes: the game's own backdrop, bubbles, sparks and text, in bulk.

use bubbles::bubble;
use common::Ticks;
use engine::kit::night;
use engine::render::{Camera, Canvas, Form, Particle, Rgba, TextStyle};
use engine::ui::palette::BONE;
use engine::ui::{NoAction, Widgets};
use engine::{Moment, Screen, Transition, Ui, World, seconds};
use glam::Vec2;
use rules::field::Colour;

use super::workload::{self, Load, Workload};

pub(super) struct Swarm {
    load: Load,
    /// In dp. A window learns its size only after the scene has been made.
    size: Vec2,
    workload: Workload,
    /// From the workload's pixels to dp.
    scale: f32,
}

impl Swarm {
    pub fn new(load: Load, world: &World) -> Self {
        let size = world.viewport.whole().size();
        let scale = size.min_element() / workload::SHORT_SIDE;
        Self { load, size, workload: Workload::new(load, (size / scale).into()), scale }
    }
}

impl Ui for Swarm {
    type Action = NoAction;

    fn widgets(&self, _world: &World) -> Widgets<NoAction> {
        Widgets::new()
    }

    fn press(&mut self, action: NoAction, _world: &mut World) -> Transition {
        match action {}
    }
}

impl Screen for Swarm {
    fn name(&self) -> &'static str {
        "swarm"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        night::draw(canvas, &world.viewport);
        let scale = self.scale * workload::BUBBLE_WIDTH;
        canvas.through(Camera { origin: Vec2::ZERO, scale }, |canvas| {
            let sprites = bubble::sprites(canvas, Colour::ALL.into_iter().take(workload::COLOURS));
            for bubble in &self.workload.bubbles {
                let at = Vec2::from(bubble.position) + Vec2::from(bubble.velocity) * moment.blend;
                canvas.stamp(&sprites[bubble.colour], at / workload::BUBBLE_WIDTH, Rgba::WHITE);
            }
        });
        canvas.particles();
        let style = TextStyle::new(workload::LABEL_SIZE * self.scale, BONE);
        for (at, text) in (0..workload::LABELS).map(|index| self.workload.label(index)) {
            let text = str::from_utf8(&text).unwrap_or_default();
            canvas.counter(text, Vec2::from(at) * self.scale, style);
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        if self.size != world.viewport.whole().size() {
            *self = Self::new(self.load, world);
        }
        let hues = Colour::ALL.map(bubble::hue);
        for spark in self.workload.tick() {
            world.particles.emit(Particle {
                position: Vec2::from(spark.position) * self.scale,
                velocity: Vec2::from(spark.velocity) * (self.scale * Ticks::PER_SECOND as f32),
                gravity: workload::SPARK_GRAVITY * self.scale,
                delay: 0.0,
                // A hair less, so that rounding never keeps one for a frame more.
                life: seconds(Ticks(workload::SPARK_TICKS)) - 0.001,
                radius: workload::SPARK_WIDTH / 2.0 * self.scale,
                form: Form::Spark,
                colour: hues[spark.colour],
            });
        }
        Transition::Stay
    }
}
