//! All that changes during a level. A restart makes a new one, and so leaves nothing behind.

use arrayvec::ArrayVec;
use common::{Invalid, Ticks, within};
use serde::{Deserialize, Serialize};

use super::geometry::px;
use super::{Balance, Facing, FoeKind, HeroStats, Input, Level, Point, Subpixels, TILE, Zone};

/// What a step reads and never changes.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub level: &'a Level,
    pub balance: &'a Balance,
    pub stats: HeroStats,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// It stands still in a hit stop, as everything does.
    pub clock: Ticks,
    pub hit_stop: Ticks,
    pub hero: Hero,
    /// In the order of the level's spawns.
    pub foes: ArrayVec<Foe, { Level::MOST_FOES }>,
    pub missiles: ArrayVec<Missile, 32>,
    /// A bit for each of the level's pickups.
    pub taken: u64,
    pub crumbling: ArrayVec<Crumbling, 48>,
    /// The arena that is closed, and the wave that is in it.
    pub siege: Option<(u8, u8)>,
    /// A bit for each arena.
    pub cleared: u64,
    /// The chase that is on, and how far its crowd has come.
    pub chase: Option<(u8, Subpixels)>,
    /// A bit for each chase that has begun.
    pub chased: u64,
    pub kills: u16,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Finished,
    Died,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub feet: Point,
    /// For each tick.
    pub velocity: Point,
    pub facing: Facing,
    pub footing: Footing,
    pub action: Action,
    /// The clock when the action began.
    pub since: Ticks,
    pub health: u16,
    /// In percent.
    pub charge: u8,
    pub has_pick: bool,
    /// This and the next four count down.
    pub invulnerable: Ticks,
    pub coyote: Ticks,
    pub jump_hold: Ticks,
    pub jump_buffer: Ticks,
    pub attack_buffer: Ticks,
    pub wants_special: bool,
    /// The tick before.
    pub held: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Footing {
    Air,
    Ground,
    Lift(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Free,
    Swing,
    Dive,
    /// Getting up from a dive.
    Slam,
    Special,
    Stagger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub kind: FoeKind,
    pub feet: Point,
    pub velocity: Point,
    pub facing: Facing,
    pub health: u16,
    pub mode: Mode,
    /// In this mode.
    pub age: Ticks,
    /// How many attacks it has begun.
    pub turn: u8,
    /// Blows that a boss has taken since its last attack; `None` once it has answered them.
    pub grudge: Option<u8>,
    /// When the action that last struck it began, so that none strikes twice; and when it struck.
    pub struck: Option<(Ticks, Ticks)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// For its wave.
    Waiting,
    Appearing,
    Roaming,
    Stunned,
    Warning(Pattern),
    Attacking(Pattern),
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    /// One missile, in an arc.
    Throw,
    /// Three: short, true and long.
    Shower,
    /// Across the arena.
    Charge,
    /// Two waves along the floor.
    Horn,
    Smash,
    /// Onto the hero, with a wave each way.
    Leap,
    Darts,
    /// From above, wherever the hero stands.
    Rain,
    /// Vanishes, and cuts from behind.
    Reap,
    /// A fan of missiles.
    Bloom,
    /// Waves both ways, in time.
    Riff,
    /// All round it, at whoever has stayed to keep hitting.
    Tantrum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missile {
    pub shape: Shape,
    pub owner: FoeKind,
    pub centre: Point,
    pub velocity: Point,
    pub age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Lob,
    Dart,
    Wave,
    /// It hangs as a warning, and then falls.
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crumbling {
    pub column: i32,
    pub row: i32,
    /// Since it was stood on.
    pub age: Ticks,
}

impl Hero {
    pub const SIZE: Point = Point::new(px(7), px(14));

    pub fn body(&self) -> Zone {
        Zone::standing(self.feet, Self::SIZE)
    }

    pub fn is_grounded(&self) -> bool {
        self.footing != Footing::Air
    }
}

impl Foe {
    pub fn body(&self) -> Zone {
        Zone::standing(self.feet, self.kind.size())
    }

    pub fn is_in_play(&self) -> bool {
        !matches!(self.mode, Mode::Waiting | Mode::Dead)
    }

    /// Whether it can be struck.
    pub fn is_present(&self) -> bool {
        self.is_in_play() && self.mode != Mode::Appearing && !self.is_vanished()
    }

    pub(super) fn enter(&mut self, mode: Mode) {
        (self.mode, self.age) = (mode, Ticks::ZERO);
    }
}

impl State {
    pub fn new(Context { level, balance, stats }: Context) -> Self {
        let hero = Hero {
            feet: level.start,
            velocity: Point::default(),
            facing: Facing::Right,
            footing: Footing::Air,
            action: Action::Free,
            since: Ticks::ZERO,
            health: stats.health,
            charge: 0,
            has_pick: false,
            invulnerable: Ticks::ZERO,
            coyote: Ticks::ZERO,
            jump_hold: Ticks::ZERO,
            jump_buffer: Ticks::ZERO,
            attack_buffer: Ticks::ZERO,
            wants_special: false,
            held: Input::NONE,
        };
        let foes = level.spawns.iter().map(|spawn| Foe {
            kind: spawn.kind,
            feet: spawn.feet,
            velocity: Point::default(),
            facing: Facing::Left,
            health: balance.of(spawn.kind).health,
            mode: if spawn.ambush.is_some() { Mode::Waiting } else { Mode::Roaming },
            age: Ticks::ZERO,
            turn: 0,
            grudge: Some(0),
            struck: None,
        });
        Self {
            clock: Ticks::ZERO,
            hit_stop: Ticks::ZERO,
            hero,
            foes: foes.collect(),
            missiles: ArrayVec::new(),
            taken: 0,
            crumbling: ArrayVec::new(),
            siege: None,
            cleared: 0,
            chase: None,
            chased: 0,
            kills: 0,
            outcome: None,
        }
    }

    /// The one in the arena that is closed.
    pub fn boss(&self) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.kind.is_boss() && foe.is_in_play())
    }

    /// For one that comes from a file.
    pub fn validate(&self, Context { level, stats, .. }: Context) -> Result<(), Invalid> {
        within("hero.health", self.hero.health, 1..=stats.health)?;
        within("hit_stop", self.hit_stop.0, 0..=1200)?;
        if self.outcome.is_some() {
            return Err(Invalid::new("outcome", "a level that has ended is not resumed"));
        }
        for tile in &self.crumbling {
            within("crumbling", tile.column, 0..=level.width).and(within(
                "crumbling",
                tile.row,
                0..=level.height,
            ))?;
        }
        if !self.foes.iter().map(|foe| foe.kind).eq(level.spawns.iter().map(|spawn| spawn.kind)) {
            return Err(Invalid::new("foes", "they are not the level's"));
        }
        let lift = if let Footing::Lift(lift) = self.hero.footing { Some(lift) } else { None };
        for (place, index, count) in [
            ("hero.footing", lift, level.lifts.len()),
            ("siege", self.siege.map(|it| it.0), level.arenas.len()),
            ("chase", self.chase.map(|it| it.0), level.chases.len()),
        ] {
            index.map_or(Ok(()), |index| within(place, usize::from(index) + 1, 1..=count))?;
        }
        let foes = self.foes.iter().map(|foe| (foe.feet, foe.velocity));
        let missiles = self.missiles.iter().map(|it| (it.centre, it.velocity));
        let crowd = self.chase.map(|(_, front)| (Point::new(front, 0), Point::default()));
        for (place, speed) in
            foes.chain(missiles).chain(crowd).chain([(self.hero.feet, self.hero.velocity)])
        {
            for (place, speed) in [(place.x, speed.x), (place.y, speed.y)] {
                within("a place", place, -2048 * TILE..=2048 * TILE).and(within(
                    "a speed",
                    speed,
                    -32 * TILE..=32 * TILE,
                ))?;
            }
        }
        Ok(())
    }
}
