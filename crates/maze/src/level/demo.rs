//! The benchmark's level: a stored run through the mosh pits, over and over, with nothing saved.

use common::{FileError, TextFile, Ticks};
use engine::audio::Music;
use engine::render::Canvas;
use engine::ui::{Art, Look, Widget, Widgets};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use rules::play::maze::{Campaign, InputLog, Replay, Run};

use super::layout::Layout;
use super::pad::Pad;
use super::view::LevelView;

const LEVEL: &str = "wall-of-death";

actions! {
    enum DemoAction {
        /// It does nothing. It is there so that a frame costs what a player's does.
        Pause = "pause",
    }
}

struct DemoScreen {
    start: Run,
    inputs: InputLog,
    /// Of the input that `start` takes next, and of the one that the view does.
    first: usize,
    next: usize,
    view: LevelView,
}

/// From the closing of the last arena, which has the most in it.
pub fn demo(world: &World) -> Result<Box<dyn Screen>, FileError> {
    let runs = world.source.shipped(&format!("scenarios/maze/{LEVEL}.jsonl"))?;
    let file =
        TextFile::new(&runs.name, String::from(runs.text().lines().next().unwrap_or_default()));
    let Replay { character, inputs, .. } = file.parse_json()?;
    let start = Run::new(
        world.get::<Campaign>(),
        LEVEL,
        world.get::<Campaign>().member(&character).unwrap_or(0),
    );
    let mut start =
        start.ok_or_else(|| FileError::whole(&file.name, "its level is not on the set list"))?;
    let last_arena = start.level.arenas.len().saturating_sub(1);
    let is_before =
        |run: &Run| run.state().siege.is_none_or(|(arena, _)| usize::from(arena) < last_arena);
    let mut first = 0;
    while first < inputs.0.len() && is_before(&start) {
        start.step(inputs.0[first]);
        first += 1;
    }
    Ok(Box::new(DemoScreen {
        view: LevelView::new(start.clone()),
        start,
        inputs,
        first,
        next: first,
    }))
}

impl Ui for DemoScreen {
    type Action = DemoAction;

    fn widgets(&self, world: &World) -> Widgets<DemoAction> {
        Widgets::from_iter([Widget::new(
            DemoAction::Pause,
            Layout::new(world).pause,
            Look::Icon(Art::PAUSE_ICON),
        )])
    }

    fn press(&mut self, DemoAction::Pause: DemoAction, _world: &mut World) -> Transition {
        Transition::Stay
    }
}

impl Screen for DemoScreen {
    fn name(&self) -> &'static str {
        "exhibition"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, hero) = (Layout::new(world), self.view.run.state().hero);
        self.view.draw(canvas, world, &layout, moment.blend);
        Pad { held: hero.held, charge: hero.charge, time: moment.seconds() }
            .draw(canvas, world, &layout);
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        match self.inputs.0.get(self.next) {
            Some(&input) => {
                self.view.step(input, world);
                self.next += 1;
            }
            None => (self.view, self.next) = (LevelView::new(self.start.clone()), self.first),
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        self.view.music()
    }
}
