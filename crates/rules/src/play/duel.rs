//! A duel in progress: the rules' state, and the sources of both sides' inputs.

use std::mem;

use common::{Invalid, Ticks, within};
use serde::{Deserialize, Serialize};

use super::Scenario;
use super::bot::Bot;
use super::scenario::PlannedShot;
use crate::duel::{self, Balance, Event, EventKind, Events, Input, Seat, State};

/// It carries its own figures, so a saved one outlives a retuning.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    rules_version: u32,
    balance: Balance,
    state: State,
    #[serde(skip)]
    events: Events,
    bots: [Option<Bot>; 2],
    shots: [Vec<PlannedShot>; 2],
}

impl Duel {
    pub fn new(scenario: &Scenario, balance: &Balance) -> Self {
        let bot = |seat| Some(Bot::new(scenario.bots[seat]?, scenario.setup.side_seed(seat)));
        Self {
            rules_version: duel::VERSION,
            balance: *balance,
            state: scenario.setup.start(balance),
            events: Events::default(),
            bots: Seat::BOTH.map(bot),
            shots: scenario.shots.clone(),
        }
    }

    pub(super) fn without_bots(&self) -> Self {
        Self { bots: [None, None], ..self.clone() }
    }

    /// The same match from the other seat, for one that only people play.
    pub fn swapped(&self) -> Self {
        Self { state: self.state.swapped(), ..self.without_bots() }
    }

    /// So that a clone can be played on without allocating.
    pub fn make_room(&mut self) {
        self.events.make_room();
    }

    pub fn restore(&mut self, state: &State) {
        self.state.clone_from(state);
    }

    /// For one that was loaded.
    pub fn validate(&self) -> Result<(), Invalid> {
        within("rules_version", self.rules_version, 1..=duel::VERSION)?;
        self.balance.validate().map_err(|fault| fault.under("balance"))?;
        self.state.validate(&self.balance).map_err(|fault| fault.under("state"))?;
        let mut bots = self.bots.iter().flatten();
        bots.try_for_each(|bot| bot.validate(&self.balance).map_err(|fault| fault.under("bots")))
    }

    pub fn balance(&self) -> &Balance {
        &self.balance
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// What happened in the latest step.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    pub fn is_over(&self) -> bool {
        self.state.outcome.is_some()
    }

    /// With nobody at the controls but its bots.
    pub fn played_out(mut self) -> Self {
        while !self.is_over() {
            self.step([None; 2]);
        }
        self
    }

    /// Hanging, flying, and the two at each launcher.
    pub fn bubbles(&self) -> usize {
        let sides = self.state.sides.iter();
        sides.map(|side| side.field.occupied().len() as usize + side.shots.len() + 2).sum()
    }

    pub fn has_bot(&self, seat: Seat) -> bool {
        self.bots[seat].is_some()
    }

    /// Plays one tick and gives the inputs that were used. A planned shot comes before a bot, and
    /// a bot before a person. A side with none of them holds its aim.
    pub fn step(&mut self, people: [Option<Input>; 2]) -> [Input; 2] {
        let planned = Seat::BOTH.map(|seat| self.planned_shot(seat));
        let inputs = Seat::BOTH.map(|seat| {
            let bot = self.bots[seat].as_mut();
            planned[seat]
                .map(|shot| Input::firing(shot.aim))
                .or_else(|| bot.map(|bot| bot.act(&self.state, seat, &self.balance)))
                .or(people[seat])
                .unwrap_or(Input::aiming(self.state.sides[seat].launcher.aim))
        });
        let dealt = Seat::BOTH.map(|seat| {
            let colour = planned[seat]?.colour?;
            Some(mem::replace(&mut self.state.sides[seat].launcher.loaded, colour))
        });
        duel::step(&mut self.state, &self.balance, inputs, &mut self.events);
        for event in self.events.as_slice() {
            // A planned colour belongs to its shot, so a refused one leaves the launcher as it was.
            if let (EventKind::ShotRefused, Some(seat)) = (event.kind, event.side)
                && let Some(colour) = dealt[seat]
            {
                self.state.sides[seat].launcher.loaded = colour;
            }
        }
        inputs
    }

    fn planned_shot(&self, seat: Seat) -> Option<PlannedShot> {
        let (shots, tick) = (&self.shots[seat], self.state.tick + Ticks::ONE);
        let index = shots.binary_search_by_key(&tick, |shot| shot.tick).ok()?;
        (!self.is_over()).then_some(shots[index])
    }
}
