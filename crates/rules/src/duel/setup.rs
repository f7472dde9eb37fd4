//! How a duel starts: as a normal match, or part-way into one.

use arrayvec::ArrayVec;
use common::{Invalid, Rng, Ticks, within};

use super::launcher::deal;
use super::parts::{GemFeed, Launcher, PowerFeed, Powers, RowFeed};
use super::{Acts, Balance, Modifiers, Reset, Seat, Side, State, Wave, gems};
use crate::field::{Aim, Bubble, Colour, Field};

/// Whatever is `None` is as in a normal match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    /// Counted from 1.
    pub arena: Option<u8>,
    pub clock: Ticks,
    pub gem_spawns: bool,
    pub power_spawns: bool,
    pub twists: Acts,
    pub sides: [SideSetup; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SideSetup {
    pub seed: Option<u64>,
    pub field: Option<Field>,
    pub gems: u16,
    pub next_row_in: Option<Ticks>,
    pub loaded: Option<Colour>,
    pub next: Option<Colour>,
    /// In its gauge, with the usual notice.
    pub pressure: u16,
}

impl Setup {
    pub fn normal(seed: u64) -> Self {
        Self {
            seed,
            arena: None,
            clock: Ticks::ZERO,
            gem_spawns: true,
            power_spawns: true,
            twists: Acts::new(),
            sides: Default::default(),
        }
    }

    pub fn arena(&self, balance: &Balance) -> u8 {
        self.arena.unwrap_or(balance.rows.reference_arena)
    }

    /// The seed of the random numbers that are this side's alone.
    pub fn side_seed(&self, seat: Seat) -> u64 {
        self.sides[seat].seed.unwrap_or_else(|| Rng::new(self.seed, "seat", seat as u32).seed())
    }

    pub fn validate(&self, balance: &Balance) -> Result<(), Invalid> {
        if let Some(arena) = self.arena {
            within("arena", arena, 1..=balance.rows.intervals.len() as u8)?;
        }
        within("clock", self.clock, Ticks::ZERO..=balance.clock.end - Ticks::ONE)?;
        self.start(balance).validate(balance)
    }

    /// A setup from outside must pass [`validate`](Self::validate) first.
    pub fn start(&self, balance: &Balance) -> State {
        let arena = self.arena(balance);
        let row_interval = balance.rows.intervals[usize::from(arena - 1)];
        State {
            tick: Ticks::ZERO,
            clock: self.clock,
            sides: Seat::BOTH.map(|seat| self.start_side(seat, row_interval, balance)),
            outcome: None,
            row_interval,
            seed: self.seed,
            next_gem: self.first_gem(balance).filter(|_| balance.digging.is_none()),
            power_feed: PowerFeed::new(arena, self.clock, balance).filter(|_| self.power_spawns),
            twists: self.twists.clone(),
            act: 0,
            sudden_death: None,
        }
    }

    fn first_gem(&self, balance: &Balance) -> Option<Ticks> {
        self.gem_spawns.then(|| gems::first_due(self.clock, balance))
    }

    fn start_side(&self, seat: Seat, row_interval: Ticks, balance: &Balance) -> Side {
        let setup = &self.sides[seat];
        let modifiers = self.twists.first().map_or_else(Modifiers::default, |it| it.sides[seat]);
        let gems = setup.gems.saturating_add(modifiers.starting_gems.into());
        let sits_out = balance.seats().all(|it| it != seat);
        let field = match &setup.field {
            _ if sits_out => Field::empty(balance.shape(), false),
            Some(field) => field.clone(),
            None => self.starting_field(modifiers, balance),
        };
        let mut rng = Rng::new(self.side_seed(seat), "side", 0);
        let [loaded, next] = [setup.loaded, setup.next]
            .map(|given| given.unwrap_or_else(|| deal(&field, &mut rng, balance)));
        let due_in = setup.next_row_in.unwrap_or(modifiers.row_interval(row_interval));
        let first_gem = self.first_gem(balance).filter(|_| balance.digging.is_some() && !sits_out);
        let wave = balance.pressure.filter(|_| setup.pressure > 0).map(|config| Wave {
            count: setup.pressure,
            left: modifiers.pressure_notice(config.notice),
            waited: Ticks::ZERO,
        });
        Side {
            field,
            launcher: Launcher { aim: Aim::UP, loaded, next, cooldown: Ticks::ZERO },
            shots: ArrayVec::new(),
            rows: RowFeed { due_in, waited: None, taken: 0 },
            gems,
            reset: Reset::Idle,
            resets: 0,
            powers: Powers::default(),
            streak: Default::default(),
            score: 0,
            incoming: wave.into_iter().collect(),
            gem_feed: first_gem.map(|due| GemFeed {
                due_in: due - self.clock,
                taken: 0,
                head_start: gems,
            }),
            modifiers,
            regrowth: None,
            lost: Default::default(),
            unplaced: Default::default(),
            warned: None,
            rng,
        }
    }

    fn starting_field(&self, modifiers: Modifiers, balance: &Balance) -> Field {
        let mut rng = Rng::new(self.seed, "field", 0);
        let mut field = Field::empty(balance.shape(), false);
        for cell in field.cells().top_rows(balance.field.starting_rows).iter() {
            field.put(cell, Bubble::plain(modifiers.any_colour(&mut rng, balance)));
        }
        field
    }
}
