//! One tick, in order, and the things that a level sets off: arenas, chases, pickups and its end.

use common::Ticks;

use super::geometry::{pace, px};
use super::{
    Balance, Context, Event, Events, HeroStats, Input, Level, Mode, Outcome, Pickup, State, TILE,
    Zone,
};

/// How far behind the hero a chase begins, and the most that it falls behind.
const CHASE_LEAD: i32 = 11 * TILE;

/// A tick in progress.
pub(super) struct Step<'a> {
    pub state: &'a mut State,
    pub level: &'a Level,
    pub balance: &'a Balance,
    pub stats: HeroStats,
    events: &'a mut Events,
}

/// The only way that a level changes. Nothing does once it has an outcome.
pub fn step(state: &mut State, context: Context, input: Input, events: &mut Events) {
    events.clear();
    if state.outcome.is_some() {
        return;
    }
    let Context { level, balance, stats } = context;
    let mut step = Step { state, level, balance, stats, events };
    step.note_presses(input);
    if !step.state.hit_stop.is_zero() {
        step.state.hit_stop.count_down();
        return;
    }
    step.state.clock += Ticks::ONE;
    step.act();
    step.move_hero(input);
    step.strike();
    step.move_foes();
    step.move_missiles();
    step.run_siege();
    step.run_chase();
    step.take_pickups();
    step.suffer();
    step.conclude();
}

impl Step<'_> {
    pub fn tell(&mut self, event: Event) {
        _ = self.events.try_push(event);
    }

    pub fn arena(&self) -> Option<Zone> {
        self.state.siege.map(|(arena, _)| self.level.arenas[usize::from(arena)])
    }

    /// A press is kept for a moment, so that one that comes a little early is not lost.
    fn note_presses(&mut self, input: Input) {
        let (hero, buffer) = (&mut self.state.hero, self.balance.movement.buffer);
        let pressed = input.without(std::mem::replace(&mut hero.held, input));
        if pressed.has(Input::JUMP) {
            hero.jump_buffer = buffer;
        }
        if pressed.has(Input::ATTACK) {
            hero.attack_buffer = buffer;
        }
        hero.wants_special |= pressed.has(Input::SPECIAL);
    }

    fn run_siege(&mut self) {
        let (level, body) = (self.level, self.state.hero.body());
        let Some((arena, wave)) = self.state.siege else {
            // Well inside, so that the gate does not close on the hero's heels.
            let holds = |zone: &Zone| {
                Zone { left: zone.left + 2 * TILE, right: zone.right - 2 * TILE, ..*zone }
                    .contains(body.centre())
            };
            let entered = (0..)
                .zip(&level.arenas)
                .find(|&(index, zone)| self.state.cleared & 1 << index == 0 && holds(zone));
            if let Some((arena, _)) = entered {
                self.state.siege = Some((arena, 0));
                self.tell(Event::ArenaClosed);
            }
            return;
        };
        let standing =
            self.state.foes.iter().zip(&level.spawns).filter(|(foe, _)| foe.mode != Mode::Dead);
        match standing.filter_map(|(_, spawn)| spawn.ambush).filter(|it| it.0 == arena).min() {
            Some((_, next)) if next == wave => {}
            Some(next) => {
                self.state.siege = Some(next);
                let foes = self.state.foes.iter_mut().zip(&level.spawns);
                foes.filter(|(_, spawn)| spawn.ambush == Some(next))
                    .for_each(|(foe, _)| foe.enter(Mode::Appearing));
            }
            None => {
                (self.state.siege, self.state.cleared) = (None, self.state.cleared | 1 << arena);
                self.state.missiles.clear();
                self.tell(Event::ArenaOpened);
            }
        }
    }

    fn run_chase(&mut self) {
        let (chases, centre) = (&self.level.chases, self.state.hero.body().centre());
        if let Some((index, front)) = self.state.chase {
            let chase = chases[usize::from(index)];
            let front = (front + pace(chase.speed)).max(centre.x - CHASE_LEAD);
            self.state.chase =
                (centre.x < chase.zone.right).then_some((index, front.min(chase.zone.right)));
        } else if let Some((index, _)) = (0..)
            .zip(chases)
            .find(|&(index, it)| self.state.chased & 1 << index == 0 && it.zone.contains(centre))
        {
            (self.state.chase, self.state.chased) =
                (Some((index, centre.x - CHASE_LEAD)), self.state.chased | 1 << index);
            self.tell(Event::ChaseBegan);
        }
    }

    fn take_pickups(&mut self) {
        let (body, combat) = (self.state.hero.body(), self.balance.combat);
        for (index, &(pickup, centre)) in self.level.pickups.iter().enumerate() {
            if self.state.taken & 1 << index != 0 || !Zone::around(centre, px(12)).overlaps(body) {
                continue;
            }
            self.state.taken |= 1 << index;
            self.tell(Event::Took(pickup, centre));
            let hero = &mut self.state.hero;
            match pickup {
                Pickup::Pick => hero.has_pick = true,
                Pickup::Taco => {
                    hero.health =
                        hero.health.saturating_add(combat.taco_health).min(self.stats.health)
                }
                Pickup::Battery => self.charge(combat.battery_percent),
            }
        }
    }

    fn conclude(&mut self) {
        let (level, hero) = (self.level, &mut self.state.hero);
        if hero.body().top > level.bounds().bottom {
            hero.health = 0;
        }
        let is_through = match level.exit {
            Some(exit) => self.state.siege.is_none() && exit.overlaps(hero.body()),
            None => self.state.cleared >> level.arenas.len().saturating_sub(1) & 1 != 0,
        };
        let (outcome, event) = match hero.health {
            0 => (Outcome::Died, Event::Died),
            _ if is_through => (Outcome::Finished, Event::Finished),
            _ => return,
        };
        self.state.outcome = Some(outcome);
        self.tell(event);
    }
}
