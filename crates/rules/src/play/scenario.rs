//! A duel's starting position and its players, and the JSON file that describes them.

use common::{FileError, Invalid, Object, TextFile, Ticks, within};
use serde::{Deserialize, Serialize};

use super::Level;
use crate::duel::{Balance, Seat, Setup, SideSetup, State, TwistBook};
use crate::field::{Aim, Colour, Field};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    pub setup: Setup,
    /// How long `sim` runs; `None` for the whole match.
    ticks: Option<Ticks>,
    pub bots: [Option<Level>; 2],
    /// In order of their ticks.
    pub(super) shots: [Vec<PlannedShot>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PlannedShot {
    pub tick: Ticks,
    pub aim: Aim,
    pub colour: Option<Colour>,
}

impl Scenario {
    pub fn new(setup: Setup, bots: [Option<Level>; 2]) -> Self {
        Self { setup, ticks: None, bots, shots: Default::default() }
    }

    /// Whether a run on the rules alone has more ticks to go.
    pub fn runs_on(&self, state: &State) -> bool {
        state.outcome.is_none() && self.ticks.is_none_or(|ticks| state.tick < ticks)
    }

    pub fn parse(
        file: &TextFile,
        balance: &Balance,
        twists: &TwistBook,
    ) -> Result<Self, FileError> {
        file.parse_json::<Object<ScenarioJson>>()?
            .0
            .resolve(balance, twists)
            .map_err(|fault| file.error(fault))
    }
}

/// Over four hours: longer than any match that a balance file allows.
const MOST_TICKS: Ticks = Ticks(1_000_000);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ScenarioJson {
    seed: u64,
    ticks: Option<Ticks>,
    clock: Ticks,
    arena: Option<u8>,
    gem_spawns: Option<bool>,
    power_spawns: Option<bool>,
    twists: Vec<String>,
    sides: Vec<Object<SideJson>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SideJson {
    seed: Option<u64>,
    bot: Option<String>,
    field: Option<Vec<String>>,
    gems: u16,
    pressure: u16,
    next_row_in: Option<Ticks>,
    loaded: Option<String>,
    next: Option<String>,
    shots: Vec<Object<ShotJson>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShotJson {
    tick: Ticks,
    degrees: f64,
    colour: Option<String>,
}

impl ScenarioJson {
    fn resolve(self, balance: &Balance, twists: &TwistBook) -> Result<Scenario, Invalid> {
        if self.sides.len() > Seat::BOTH.len() {
            let cause = format!("{} sides are too many; a duel has 2", self.sides.len());
            return Err(Invalid::new("sides", cause));
        }
        within("ticks", self.ticks.unwrap_or_default(), Ticks::ZERO..=MOST_TICKS)?;
        let setup = Setup {
            arena: self.arena,
            clock: self.clock,
            gem_spawns: self.gem_spawns.unwrap_or(true),
            power_spawns: self.power_spawns.unwrap_or(true),
            twists: twists.acts(&self.twists).map_err(|fault| fault.under("twists"))?,
            ..Setup::normal(self.seed)
        };
        let mut scenario = Scenario { ticks: self.ticks, ..Scenario::new(setup, [None; 2]) };
        for (seat, Object(side)) in Seat::BOTH.into_iter().zip(self.sides) {
            side.apply(seat, &mut scenario, balance)
                .map_err(|fault| fault.under(format_args!("sides[{}]", seat as u8)))?;
        }
        scenario.setup.validate(balance)?;
        Ok(scenario)
    }
}

impl SideJson {
    fn apply(self, seat: Seat, scenario: &mut Scenario, balance: &Balance) -> Result<(), Invalid> {
        let field =
            self.field.map(|rows| Field::parse(&rows, balance.shape(), balance.field.colours));
        scenario.setup.sides[seat] = SideSetup {
            seed: self.seed,
            field: field.transpose().map_err(|fault| fault.under("field"))?,
            gems: self.gems,
            pressure: self.pressure,
            next_row_in: self.next_row_in,
            loaded: colour("loaded", self.loaded, balance)?,
            next: colour("next", self.next, balance)?,
        };
        let bot = self.bot.map(|name| name.parse()).transpose();
        scenario.bots[seat] = bot.map_err(|cause| Invalid::new("bot", cause))?;

        let shots = &mut scenario.shots[seat];
        for (index, Object(shot)) in self.shots.into_iter().enumerate() {
            let place = format_args!("shots[{index}]");
            shots.push(shot.resolve(balance).map_err(|fault| fault.under(place))?);
        }
        shots.sort_by_key(|shot| shot.tick);
        match shots.windows(2).find(|pair| pair[0].tick == pair[1].tick) {
            Some(pair) => Err(Invalid::new("shots", format!("two are on tick {}", pair[0].tick))),
            None => Ok(()),
        }
    }
}

impl ShotJson {
    fn resolve(self, balance: &Balance) -> Result<PlannedShot, Invalid> {
        within("tick", self.tick, Ticks::ONE..=MOST_TICKS)?;
        if !(0.0..=180.0).contains(&self.degrees) {
            let cause = format!("{:?} is out of range; use 0 to 180", self.degrees);
            return Err(Invalid::new("degrees", cause));
        }
        let aim = Aim((self.degrees * f64::from(Aim::PER_DEGREE)).round() as i16);
        Ok(PlannedShot { tick: self.tick, aim, colour: colour("colour", self.colour, balance)? })
    }
}

fn colour(key: &str, letter: Option<String>, balance: &Balance) -> Result<Option<Colour>, Invalid> {
    let parsed = letter.map(|letter| Colour::parse(&letter, balance.field.colours));
    parsed.transpose().map_err(|fault| fault.under(key))
}
