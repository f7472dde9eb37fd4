//! The games that are played alone, as `assets/solo.toml` deals them: Endless, and the daily challenge.

use common::{FileError, Invalid, Rng, TextFile, Ticks, within};
use serde::{Deserialize, Serialize};

use super::{Duel, Level, Scenario};
use crate::duel::{Balance, Setup, SoloConfig, Twist, TwistToml};

/// A date, counted from 1 on the first of January of the year 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloBook {
    endless: Balance,
    daily: Balance,
    twists: Vec<Twist>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BookToml {
    endless: Balance,
    daily: DailyToml,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyToml {
    length: Ticks,
    row_interval: Ticks,
    solo: SoloConfig,
    twists: Vec<(String, TwistToml)>,
}

impl SoloBook {
    pub fn parse(file: &TextFile) -> Result<Self, FileError> {
        Self::resolve(file.parse_toml()?).map_err(|fault| file.error(fault))
    }

    fn resolve(BookToml { endless, daily: given }: BookToml) -> Result<Self, Invalid> {
        endless.solo.ok_or(Invalid::new("endless.solo", "it is missing"))?;
        endless.validate().map_err(|fault| fault.under("endless"))?;
        let mut daily = Balance { solo: Some(given.solo), ..endless };
        (daily.clock.sudden_death, daily.clock.end) = (given.length, given.length);
        daily.rows.intervals.fill(given.row_interval);
        daily.validate().map_err(|fault| fault.under("daily"))?;
        within("daily.twists", given.twists.len(), 3..=250)?;
        let twist = |(name, it): (String, TwistToml)| {
            it.resolve(&name).map_err(|fault| fault.under(format_args!("daily.twists.{name}")))
        };
        let twists = given.twists.into_iter().map(twist).collect::<Result<_, _>>()?;
        Ok(Self { endless, daily, twists })
    }

    pub fn twists(&self) -> &[Twist] {
        &self.twists
    }

    /// It only decides the scenery. Counted from 1.
    pub fn arena(seed: u64) -> u8 {
        Rng::new(seed, "arena", 0).below(5) as u8 + 1
    }

    pub fn endless(&self, seed: u64, bot: Option<Level>) -> Duel {
        let setup = Setup { arena: Some(Self::arena(seed)), ..Setup::normal(seed) };
        Duel::new(&Scenario::new(setup, [bot, None]), &self.endless)
    }

    pub fn daily(&self, day: Day, bot: Option<Level>) -> Duel {
        let (seed, twists) = (day.seed(), [*self.twist_of(day)].into_iter().collect());
        let setup = Setup { arena: Some(Self::arena(seed)), twists, ..Setup::normal(seed) };
        Duel::new(&Scenario::new(setup, [bot, None]), &self.daily)
    }

    /// The days go through the twists in rounds, each in an order of its own. Each half of the list
    /// keeps to its half of a round, so that no twist comes back within a few days.
    pub fn twist_of(&self, Day(day): Day) -> &Twist {
        let count = self.twists.len() as i32;
        let (round, place) = (day.div_euclid(count), day.rem_euclid(count) as usize);
        let mut order = Vec::from_iter(self.twists.iter().enumerate());
        let rank = |index: usize| Rng::new(round as u64, "twist", index as u32).seed();
        order.sort_by_key(|&(index, _)| (2 * index >= self.twists.len(), rank(index)));
        order[place].1
    }
}

impl Day {
    pub fn seed(self) -> u64 {
        Rng::new(self.0 as u64, "daily", 0).seed()
    }
}

#[cfg(test)]
mod tests {
    use common::{Assets, Checksum};

    use super::*;
    use crate::duel::{Ending, Input};
    use crate::field::Aim;
    use crate::tests::Checkout;

    /// From the first of January 2027, to the end of 2029.
    fn days() -> impl Iterator<Item = Day> {
        (739_982..739_982 + 1096).map(Day)
    }

    fn book() -> SoloBook {
        SoloBook::parse(&Checkout.asset("solo.toml").unwrap()).unwrap()
    }

    /// Two releases must deal the same day. Never change these figures to suit a change of the rules.
    #[test]
    fn every_day_deals_and_plays_as_it_always_has() {
        let book = book();
        let played = |day: Day| {
            let (mut duel, mut rng) = (book.daily(day, None), Rng::new(0, "thumb", 0));
            // Every twist is played to the end, and the other days only dealt.
            while !duel.is_over() && day.0 < 739_982 + 60 {
                let aim = Aim(Aim::UP.0 + rng.spread(260) as i16);
                duel.step([Some(Input { aim, swap: false, fire: rng.below(70) == 0 }), None]);
            }
            duel.state().checksum().0
        };
        let mut figures = serde_json::to_value(book.daily).unwrap();
        figures["bots"].take();
        let sums = [
            Checksum::of(&Vec::from_iter(days().map(played)).as_slice()),
            Checksum::of_bytes(figures.to_string().as_bytes()),
        ];
        assert_eq!(sums.map(|it| it.to_string()), ["c8dd32d2af0eb316", "d4e49e06b11d2d72"]);
    }

    #[test]
    fn a_middling_bot_lasts_nearly_every_day_and_a_good_one_the_rest() {
        let book = book();
        let lasts = |day, level| {
            let duel = book.daily(day, Some(level)).played_out();
            duel.state().outcome.unwrap().ending == Ending::Time
                && duel.state().sides[0].score >= 3000
        };
        let harder = Vec::from_iter(days().filter(|&day| !lasts(day, Level::MEDIUM)));
        println!("{} days are too much for medium", harder.len());
        assert!(harder.len() < days().count() / 10);
        assert_eq!(harder.into_iter().find(|&day| !lasts(day, Level::HARD)), None);
    }

    #[test]
    fn no_twist_comes_back_within_a_week() {
        let book = book();
        let twists = Vec::from_iter(days().map(|day| book.twist_of(day).name));
        assert!(twists.windows(7).all(|week| !week[1..].contains(&week[0])));
    }
}
