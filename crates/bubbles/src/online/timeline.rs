//! The match as it is predicted: saved, loaded and stepped as ggrs asks.

use std::collections::VecDeque;

use engine::net::INPUT_BYTES;
use ggrs::{GgrsRequest, InputPredictor};
use rules::duel::{self, Balance, Events, Input, State};
use rules::field::Aim;
use rules::play::EventFilter;
use serde::{Deserialize, Serialize};

/// An input as it is sent: the aim, and 1 for a shot plus 2 for a swap. Any three bytes are one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sent(pub(super) [u8; INPUT_BYTES]);

impl From<Input> for Sent {
    fn from(Input { aim, swap, fire }: Input) -> Self {
        // From straight up, which makes that the prediction before anything has come.
        let [low, high] = aim.0.wrapping_sub(Aim::UP.0).to_le_bytes();
        Self([low, high, u8::from(fire) + 2 * u8::from(swap)])
    }
}

impl From<Sent> for Input {
    fn from(Sent([low, high, action]): Sent) -> Self {
        let aim = Aim(i16::from_le_bytes([low, high]).wrapping_add(Aim::UP.0));
        Self { aim, swap: action & 2 != 0, fire: action & 1 != 0 }
    }
}

pub struct Rollback;

impl ggrs::Config for Rollback {
    type Input = Sent;
    type InputPredictor = Self;
    type State = State;
    type Address = ();
}

impl InputPredictor<Sent> for Rollback {
    fn predict(previous: Sent) -> Sent {
        Input::aiming(Input::from(previous).aim).into()
    }
}

pub struct Timeline {
    pub(super) state: State,
    balance: Balance,
    is_host: bool,
    events: Events,
    pub(super) news: EventFilter,
    /// Those of the frames that have not been taken as confirmed, and the number of the first.
    inputs: VecDeque<[Input; 2]>,
    first: i32,
}

impl Timeline {
    pub fn new(state: State, balance: Balance, is_host: bool) -> Self {
        Self {
            state,
            balance,
            is_host,
            events: Events::default(),
            news: EventFilter::default(),
            inputs: VecDeque::new(),
            first: 0,
        }
    }

    /// The frames that it has been stepped by.
    pub(super) fn frame(&self) -> i32 {
        self.first + self.inputs.len() as i32
    }

    pub(super) fn obey(&mut self, request: GgrsRequest<Rollback>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, Some(self.state.clone()), Some(self.checksum()))
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                cell.data().into_iter().for_each(|state| self.rewind(&state));
                self.inputs.truncate((frame - self.first).max(0) as usize);
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                let inputs = [0, 1].map(|player| inputs[player].0.into());
                self.inputs.push_back(inputs);
                self.step(inputs);
            }
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn checksum(&self) -> u128 {
        if self.is_host { self.state.checksum() } else { self.state.swapped().checksum() }.0.into()
    }

    pub fn rewind(&mut self, state: &State) {
        self.state.clone_from(state);
        self.news.retract_after(state.tick);
    }

    pub fn step(&mut self, inputs: [Input; 2]) {
        duel::step(&mut self.state, &self.balance, inputs, &mut self.events);
        self.news.hear(self.events.as_slice(), self.state.tick);
    }

    /// The inputs of the next frame, if it is no later than the `last` that is confirmed.
    pub(super) fn take_confirmed(&mut self, last: i32) -> Option<[Input; 2]> {
        let inputs = (self.first <= last).then(|| self.inputs.pop_front())??;
        self.first += 1;
        Some(inputs)
    }
}
