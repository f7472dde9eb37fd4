//! Plays a replay, from its start or from any tick, and checks it as it goes.

use std::ops::RangeInclusive;

use common::{Invalid, Ticks};

use super::replay::{Hex, is_checked};
use super::{Duel, Replay};
use crate::duel::{Input, State};

/// So that a seek never has more than this to play, once it has been that far. A long replay
/// spreads its keyframes further apart.
const KEYFRAME_INTERVAL: Ticks = Ticks(5 * Ticks::PER_SECOND);
/// Twice what the shipped clock needs. Room is made at the start, so that playing never allocates.
const MOST_KEYFRAMES: usize = 80;

/// Gives a replay's inputs, and checks the duel that they are played on.
pub struct Playback {
    replay: Replay,
    /// How many checksums have been passed.
    checked: usize,
    /// The last tick that is known to be right.
    agreed: Ticks,
    /// Each with its `checked`. The first is the start.
    keyframes: Vec<(State, usize)>,
}

impl Playback {
    pub fn new(replay: Replay) -> (Self, Duel) {
        let duel = replay.start.without_bots();
        let mut keyframes = Vec::with_capacity(MOST_KEYFRAMES);
        keyframes.push((duel.state().clone(), 0));
        (Self { replay, checked: 0, agreed: duel.state().tick, keyframes }, duel)
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The ticks on which the replay starts and ends.
    pub fn span(&self) -> RangeInclusive<Ticks> {
        self.replay.start.state().tick..=self.replay.ticks
    }

    /// For the coming tick.
    pub fn inputs(&self, duel: &Duel) -> [Option<Input>; 2] {
        self.replay.inputs(duel)
    }

    /// Takes `duel` to a tick, or as near as the replay goes. It stops early at a fault.
    pub fn seek(&mut self, duel: &mut Duel, tick: Ticks) -> Result<(), Invalid> {
        let passed = self.keyframes.partition_point(|(state, _)| state.tick <= tick);
        let (state, checked) = &self.keyframes[passed.saturating_sub(1)];
        duel.restore(state);
        (self.checked, self.agreed) = (*checked, state.tick);
        while duel.state().tick < tick && !duel.is_over() {
            duel.step(self.inputs(duel));
            self.check(duel)?;
        }
        Ok(())
    }

    fn keep_keyframe(&mut self, state: &State) {
        let interval = KEYFRAME_INTERVAL.max(Ticks(self.replay.ticks.0 / MOST_KEYFRAMES as u32));
        let is_due = self.keyframes.last().is_none_or(|(it, _)| state.tick >= it.tick + interval);
        if is_due && state.outcome.is_none() && self.keyframes.len() < MOST_KEYFRAMES {
            self.keyframes.push((state.clone(), self.checked));
        }
    }

    /// Comes after each step.
    pub fn check(&mut self, duel: &Duel) -> Result<(), Invalid> {
        let (tick, end) = (duel.state().tick, self.replay.ticks);
        if is_checked(duel) {
            let (recorded, played) =
                (self.replay.checksums.get(self.checked), duel.state().checksum());
            if recorded != Some(&Hex(played.0)) {
                let recorded = recorded.map_or("none".into(), |&it| String::from(it));
                let ticks = format!("between tick {} and tick {tick}", self.agreed + Ticks::ONE);
                let cause = format!(
                    "it goes wrong {ticks}: {recorded} was recorded, and it plays to {played}"
                );
                return Err(Invalid::new(format_args!("checksums[{}]", self.checked), cause));
            }
            (self.checked, self.agreed) = (self.checked + 1, tick);
            self.keep_keyframe(duel.state());
        }
        if duel.is_over() != (tick >= end) {
            let truth = if duel.is_over() { "ends on" } else { "is not over at" };
            return Err(Invalid::new(
                "ticks",
                format!("it says {end}, but the match {truth} tick {tick}"),
            ));
        }
        if duel.is_over() && self.checked < self.replay.checksums.len() {
            return Err(Invalid::new(
                "checksums",
                format!("only {} belong to the match", self.checked),
            ));
        }
        Ok(())
    }
}
