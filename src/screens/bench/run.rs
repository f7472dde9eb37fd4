//! The benchmark as it runs in the app: scene after scene on the real display, and a verdict.

use std::any::Any;
use std::time::Duration;

use common::Ticks;
use engine::audio::Music;
use engine::render::{Canvas, Panel, Rect};
use engine::ui::palette::TURQUOISE;
use engine::ui::{Art, Look, TARGET, Widget, Widgets};
use engine::{GameReport, Moment, Sample, Screen, Transition, Ui, World, actions};
use glam::vec2;
use serde::Serialize;

use super::{Figures, Origin, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Form {
    Short,
    /// Ten minutes of play, long enough for a phone to grow warm and slow down.
    Long,
}

/// One line of the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Topic {
    Scene(Scene),
    Minute(u32),
}

#[derive(Clone, Copy, Debug)]
struct Stage {
    topic: Topic,
    scene: Scene,
    length: Duration,
}

impl Form {
    fn stages(self) -> Vec<Stage> {
        let stage =
            |topic, (scene, seconds)| Stage { topic, scene, length: Duration::from_secs(seconds) };
        match self {
            Self::Short => {
                [(Scene::Duel, 12), (Scene::Reset, 8), (Scene::Match, 4), (Scene::Storm, 4)]
                    .map(|part| stage(Topic::Scene(part.0), part))
                    .into()
            }
            Self::Long => (1..=10)
                .flat_map(|minute| {
                    [(Scene::Duel, 50), (Scene::Reset, 10)]
                        .map(|it| stage(Topic::Minute(minute), it))
                })
                .collect(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Marks {
    pub fps: f64,
    pub missed_percent: f64,
    pub passed: bool,
    #[serde(flatten)]
    pub figures: Figures,
}

impl Marks {
    /// Under 1% missed puts the 99th percentile within a frame of 60 Hz. The rate catches a display
    /// without vertical sync, on which every frame could be a little late.
    fn of(samples: &[Sample]) -> Self {
        let (frames, times) = (samples.len() as f64, samples.iter().map(|sample| sample.time));
        let fps = frames / times.clone().map(|time| time.whole).sum::<Duration>().as_secs_f64();
        let missed_percent = 100.0 * times.filter(|time| time.is_missed()).count() as f64 / frames;
        let passed = missed_percent < 1.0 && fps >= 59.0;
        Self { fps, missed_percent, passed, figures: Figures::of(samples) }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Part {
    #[serde(flatten)]
    pub topic: Topic,
    #[serde(flatten)]
    pub marks: Marks,
}

/// The JSON that the player takes away.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Results {
    form: Form,
    /// False if it was stopped early, and has only the parts that were finished.
    pub complete: bool,
    #[serde(flatten)]
    origin: Origin,
    /// Over the frames of real play. `match` and `storm` are shown and not judged.
    #[serde(flatten)]
    pub marks: Marks,
    pub parts: Vec<Part>,
}

/// Makes the screen that follows a run, which has no results if it was stopped before any.
type Sequel = fn(Option<Results>, &mut World) -> Box<dyn Screen>;

pub(super) struct Run {
    sequel: Sequel,
    form: Form,
    stages: Vec<Stage>,
    current: usize,
    scene: Box<dyn Screen>,
    warm_up: u32,
    /// Measured in the current stage.
    spent: Duration,
    /// Of the current topic.
    samples: Vec<Sample>,
    judged: Vec<Sample>,
    parts: Vec<Part>,
}

impl Run {
    pub fn start(form: Form, sequel: Sequel, world: &World) -> Transition {
        let stages = form.stages();
        open(stages[0].scene, world).map_or(Transition::Stay, |scene| {
            Transition::Swap(Box::new(Self {
                sequel,
                form,
                stages,
                current: 0,
                scene,
                warm_up: Scene::WARM_UP,
                spent: Duration::ZERO,
                samples: Vec::new(),
                judged: Vec::new(),
                parts: Vec::new(),
            }))
        })
    }

    fn end_stage(&mut self, world: &mut World) -> Transition {
        let Stage { topic, scene, .. } = self.stages[self.current];
        (self.current, self.warm_up, self.spent) =
            (self.current + 1, Scene::WARM_UP, Duration::ZERO);
        let next = self.stages.get(self.current);
        if next.is_none_or(|next| next.topic != topic) {
            self.parts.push(Part { topic, marks: Marks::of(&self.samples) });
            self.judged.extend(self.samples.drain(..).filter(|_| scene.load().is_none()));
        }
        let Some(scene) = next.and_then(|next| open(next.scene, world)) else {
            return self.finish(world);
        };
        self.scene = scene;
        world.particles.clear();
        Transition::Stay
    }

    fn finish(&self, world: &mut World) -> Transition {
        if self.judged.is_empty() {
            return Transition::Swap((self.sequel)(None, world));
        }
        let (origin, marks) = (Origin::of(world), Marks::of(&self.judged));
        let (form, complete) = (self.form, self.current == self.stages.len());
        let results = Results { form, complete, origin, marks, parts: self.parts.clone() };
        Transition::Swap((self.sequel)(Some(results), world))
    }

    fn progress(&self) -> f32 {
        let length = |stages: &[Stage]| stages.iter().map(|stage| stage.length).sum::<Duration>();
        (length(&self.stages[..self.current]) + self.spent).div_duration_f32(length(&self.stages))
    }
}

/// A balance file of one's own may not fit the scene's fields.
fn open(scene: Scene, world: &World) -> Option<Box<dyn Screen>> {
    scene.open(None, false, world).inspect_err(|error| tracing::error!("{error}")).ok()
}

actions! {
    pub(super) enum RunAction {
        Stop = "stop",
    }
}

impl Ui for Run {
    type Action = RunAction;

    fn widgets(&self, world: &World) -> Widgets<RunAction> {
        let pause = self.scene.any_widgets(world).into_iter().find(|widget| widget.id == "pause");
        let corner = world.viewport.safe.grown(-6.0).cut_top(TARGET).cut_right(TARGET);
        let area = pause.map_or(corner, |pause| pause.area);
        Widgets::from_iter([Widget::new(RunAction::Stop, area, Look::Icon(Art::CANCEL_ICON))])
    }

    fn press(&mut self, RunAction::Stop: RunAction, world: &mut World) -> Transition {
        self.finish(world)
    }
}

impl Screen for Run {
    fn name(&self) -> &'static str {
        "benchmarking"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        self.scene.draw(canvas, world, moment);
        let safe = world.viewport.safe;
        let bar = Rect::new(safe.min, vec2(safe.width() * self.progress(), 4.0));
        canvas.panel(bar, Panel::flat(TURQUOISE));
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.finish(world)
    }

    fn interrupt(&mut self, world: &mut World) -> Transition {
        self.finish(world)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.scene.tick(age, world)
    }

    fn music(&self) -> Option<Music> {
        self.scene.music()
    }

    fn keeps_awake(&self) -> bool {
        true
    }

    fn is_benchmark(&self) -> bool {
        true
    }

    fn frame_measured(&mut self, sample: Sample, world: &mut World) -> Transition {
        if self.warm_up > 0 {
            self.warm_up -= 1;
            return Transition::Stay;
        }
        self.samples.push(sample);
        self.spent += sample.time.whole;
        match self.spent < self.stages[self.current].length {
            true => Transition::Stay,
            false => self.end_stage(world),
        }
    }

    fn game(&self) -> Option<&dyn Any> {
        self.scene.game()
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        self.scene.report(world)
    }
}
