//! A duel in progress: the rules' state, and the sources of both sides' inputs.

use std::mem;

use super::Scenario;
use super::bot::Bot;
use super::scenario::PlannedShot;
use crate::rules::Ticks;
use crate::rules::duel::{self, Balance, Event, EventKind, Events, Input, Seat, State};

#[derive(Clone, Debug)]
pub struct Duel {
    balance: Balance,
    state: State,
    events: Events,
    bots: [Option<Bot>; 2],
    shots: [Vec<PlannedShot>; 2],
}

impl Duel {
    pub fn new(scenario: &Scenario, balance: &Balance) -> Self {
        let bot = |seat| Some(Bot::new(scenario.bots[seat]?, scenario.setup.side_seed(seat)));
        Self {
            balance: *balance,
            state: scenario.setup.start(balance),
            events: Events::default(),
            bots: Seat::BOTH.map(bot),
            shots: scenario.shots.clone(),
        }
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
