//! The rules, with the shipped balance, in rooms that are drawn as text.

mod combat;
mod foes;
mod movement;
mod properties;
mod saved_level;

use std::sync::LazyLock;

use super::*;
use crate::play::maze::{Campaign, InputLog};
use crate::tests::Checkout;

static SHIPPED: LazyLock<(Balance, Vec<HeroStats>)> = LazyLock::new(|| {
    let campaign = Campaign::load(&Checkout, None).unwrap();
    (campaign.balance, campaign.band.iter().map(|member| member.stats).collect())
});

#[derive(Clone)]
struct Room {
    level: Level,
    balance: Balance,
    stats: HeroStats,
    state: State,
    /// All so far.
    events: Vec<Event>,
}

/// The guitarist, whose stats are the plainest, has landed at `S`. Six rows of sky are added.
fn room(rows: &[&str]) -> Room {
    let width = rows.iter().map(|row| row.len()).max().unwrap() as i32;
    let mut level = Level { width, height: rows.len() as i32 + 6, ..Level::default() };
    for (row, text) in (0..).zip([""; 6].iter().chain(rows)) {
        for (column, mark) in (0..width).zip(text.chars().chain(std::iter::repeat(' '))) {
            let feet = Point::new(column * TILE + TILE / 2, (row + 1) * TILE);
            let mut spawn = |kind| level.spawns.push(Spawn { kind, feet, ambush: None });
            match mark {
                'S' => level.start = feet,
                'd' => spawn(FoeKind::Dummy),
                'w' => spawn(FoeKind::Walker),
                'f' => spawn(FoeKind::Flyer),
                't' => spawn(FoeKind::Thrower),
                'p' => level.pickups.push((Pickup::Pick, feet)),
                '+' => level.pickups.push((Pickup::Taco, feet)),
                'b' => level.pickups.push((Pickup::Battery, feet)),
                _ => {}
            }
            level.tiles.push(match mark {
                '#' => Tile::Solid,
                '-' => Tile::Ledge,
                '~' => Tile::Crumble,
                '^' => Tile::Spikes,
                'O' => Tile::Spring,
                '<' => Tile::Belt(Facing::Left),
                _ => Tile::Air,
            });
        }
    }
    let (balance, stats) = (SHIPPED.0, SHIPPED.1[1]);
    let state = State::new(Context { level: &level, balance: &balance, stats });
    Room { level, balance, stats, state, events: Vec::new() }.with(|_| {})
}

/// On a floor as long as it is.
fn on_floor(row: &str) -> Room {
    room(&[row, &"#".repeat(row.len())])
}

impl Room {
    /// Changed, and from the start again.
    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self.state = State::new(self.context());
        self.play("-1").events.clear();
        self
    }

    fn context(&self) -> Context<'_> {
        Context { level: &self.level, balance: &self.balance, stats: self.stats }
    }

    fn tick(&mut self, input: Input) {
        let context = Context { level: &self.level, balance: &self.balance, stats: self.stats };
        let mut events = Events::new();
        step(&mut self.state, context, input, &mut events);
        self.events.extend(events);
    }

    fn play(&mut self, input_log: &str) -> &mut Self {
        InputLog::try_from(input_log.to_owned())
            .unwrap()
            .0
            .iter()
            .for_each(|&input| self.tick(input));
        self
    }

    /// Gives the ticks that it took.
    #[track_caller]
    fn until(&mut self, input: Input, is_there: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..4000 {
            if is_there(self) {
                return ticks;
            }
            self.tick(input);
        }
        panic!("it never happened: {:?}", self.state.hero);
    }

    fn hero(&self) -> Hero {
        self.state.hero
    }

    fn count(&self, event: Event) -> usize {
        self.events.iter().filter(|&&it| it == event).count()
    }

    fn hits(&self) -> Vec<u16> {
        let damage = |event: &Event| {
            if let &Event::Hit { damage, .. } = event { Some(damage) } else { None }
        };
        self.events.iter().filter_map(damage).collect()
    }

    /// How high and how far a running jump goes, with the button held for that many ticks.
    fn leap(&mut self, held: u32) -> (Subpixels, Subpixels) {
        let from = self.play("R20").hero().feet;
        let (mut top, mut ticks) = (from.y, 0);
        while ticks == 0 || !self.hero().is_grounded() {
            self.tick(if ticks < held { Input::RIGHT.with(Input::JUMP) } else { Input::RIGHT });
            (top, ticks) = (top.min(self.hero().feet.y), ticks + 1);
        }
        (from.y - top, self.hero().feet.x - from.x)
    }
}
