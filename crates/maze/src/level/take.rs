//! What is noted of a run besides its state: its inputs, and whether it has had help.

use engine::World;
use rules::maze::Input;
use rules::play::maze::{Campaign, InputLog, Run, SavedRun};

use crate::Save;
use crate::outcome::Standing;

/// Ten minutes. A longer run leaves no ghost.
const MOST_TICKS: usize = 36_000;

pub(super) struct Take {
    /// `None` unless they go back to the level's start.
    inputs: Option<Vec<Input>>,
    pub is_assisted: bool,
    has_beaten_best: bool,
}

impl Take {
    pub fn new(inputs: Option<&[Input]>, is_assisted: bool) -> Self {
        // With room for all of them, so that a tick allocates nothing.
        let inputs = inputs.map(|earlier| {
            let mut inputs = Vec::with_capacity(MOST_TICKS);
            inputs.extend(earlier);
            inputs
        });
        Self { inputs, is_assisted, has_beaten_best: false }
    }

    pub fn note(&mut self, input: Input) {
        self.inputs.take_if(|inputs| inputs.len() >= MOST_TICKS);
        self.inputs.iter_mut().for_each(|inputs| inputs.push(input));
    }

    fn log(&self) -> Option<InputLog> {
        self.inputs.as_deref().map(|inputs| InputLog(inputs.into()))
    }

    pub fn saved(&self, run: &Run, world: &World) -> SavedRun {
        let mut saved = run.saved(world.get());
        (saved.inputs, saved.is_assisted) = (self.log(), self.is_assisted);
        saved
    }

    pub fn standing(&self) -> Standing {
        match (self.is_assisted, self.has_beaten_best) {
            (true, _) => Standing::Assisted,
            (false, true) => Standing::NewBest,
            (false, false) => Standing::Plain,
        }
    }

    /// Of a run that has finished. `has_ghost` is whether the level's ghost still finishes it.
    pub fn count(&mut self, run: &Run, has_ghost: bool, world: &mut World) {
        let best = world.saves.get::<Save>().best_times.on_map(&run.level_id, &run.level);
        self.has_beaten_best = best.is_some_and(|best| run.state().clock < best);
        let (campaign, ghosts) = (world.get::<Campaign>(), &world.saves.get::<Save>().ghosts);
        let (id, time) = (&run.level_id, run.state().clock);
        let is_beaten = ghosts.time(id).is_none_or(|best| time < best) || !has_ghost;
        let character = campaign.band.get(run.member).map(|member| member.id.clone());
        let ghost = character.zip(self.log()).filter(|_| is_beaten && !self.is_assisted);
        world.saves.change(|save: &mut Save| {
            let times =
                if self.is_assisted { &mut save.assisted_times } else { &mut save.best_times };
            times.count(id, &run.level, time);
            if let Some((character, inputs)) = ghost {
                save.ghosts.keep(id, character, time, inputs);
            }
        });
    }
}
