//! What the tutorial teaches, and how it tells that a lesson has been learnt.

use common::{FileError, Ticks};
use engine::Source;
use rules::duel::{Balance, EventKind, Side, TwistBook, parse_balance};
use rules::field::{Aim, Kind};
use rules::play::{Duel, Scenario};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Pop,
    Gem,
    /// Long enough to make pressure.
    Streak,
    Cancel,
    /// The player only watches.
    Reset,
    Pearl,
}

pub(super) struct Lesson {
    /// A message's key.
    pub text: &'static str,
    pub goal: Goal,
    scenario: &'static str,
}

macro_rules! lesson {
    ($name:literal, $goal:ident, $scenario:literal) => {
        Lesson {
            text: concat!("lesson-", $name),
            goal: Goal::$goal,
            scenario: concat!("scenarios/tutorial/", $scenario, ".json"),
        }
    };
}

pub(super) const LESSONS: [Lesson; 8] = [
    lesson!("aim", Pop, "aim"),
    lesson!("bank", Pop, "bank"),
    lesson!("swap", Pop, "swap"),
    lesson!("gems", Gem, "gems"),
    lesson!("streak", Streak, "streak"),
    lesson!("pressure", Cancel, "pressure"),
    lesson!("reset", Reset, "reset"),
    lesson!("pearls", Pearl, "reset"),
];

impl Lesson {
    /// With the shipped figures, which its field was drawn for, and with all the time in the world.
    pub fn duel(&self, source: &Source) -> Result<Duel, FileError> {
        const HOUR: Ticks = Ticks(3600 * Ticks::PER_SECOND);
        let mut balance = parse_balance(&source.shipped("assets/balance.toml")?)?;
        (balance.rows.intervals, balance.clock.sudden_death, balance.clock.end) =
            ([HOUR; 5], HOUR, HOUR);
        // Each lesson has only the pressure that it is about.
        balance.pressure.take_if(|_| !matches!(self.goal, Goal::Streak | Goal::Cancel));
        if let Some(config) = &mut balance.pressure {
            (config.free, config.notice) = (u16::MAX, Ticks(12 * Ticks::PER_SECOND));
        }
        let scenario =
            Scenario::parse(&source.shipped(self.scenario)?, &balance, &TwistBook::default())?;
        let mut duel = Duel::new(&scenario, &balance);
        // The pearls are those that the lesson before has left.
        let has_reset =
            |duel: &Duel| duel.events().iter().any(|event| Goal::Reset.is_met_by(event.kind));
        while self.goal == Goal::Pearl && !has_reset(&duel) && !duel.is_over() {
            duel.step([None; 2]);
        }
        Ok(duel)
    }
}

impl Goal {
    pub fn is_met_by(self, event: EventKind) -> bool {
        matches!(
            (self, event),
            (Self::Pop, EventKind::ShotLanded { popped: 1.., .. })
                | (Self::Gem, EventKind::GemsCollected { .. })
                | (Self::Streak, EventKind::PressureSent { .. })
                | (Self::Cancel, EventKind::PressureCancelled { .. })
                | (Self::Reset, EventKind::PenaltyEnded)
                | (Self::Pearl, EventKind::GemsCollected { neutral: 1.., .. })
        )
    }

    /// Whether the try goes on, with another bubble loaded.
    pub fn goes_on_after(self, event: EventKind) -> bool {
        matches!((self, event), (_, EventKind::Swapped) | (Self::Streak, EventKind::Scored { .. }))
    }

    /// The middle of the widest range of aims that would meet it, or work towards it, with the
    /// loaded bubble.
    pub fn hint(self, side: &Side, balance: &Balance) -> Option<Aim> {
        let (field, ballistics) = (&side.field, balance.ballistics());
        let succeeds = |aim: i16| {
            let Some(cell) = field.landing_cell(ballistics.trace(field, Aim(aim), |_| ())) else {
                return false;
            };
            let popped = field.popped_by(cell, side.launcher.loaded, None, balance.field.pop_size);
            field.burst(popped).removed().iter().filter_map(|cell| field.get(cell)).any(|bubble| {
                matches!(
                    (self, bubble.kind),
                    (Self::Pop | Self::Streak | Self::Cancel, _)
                        | (Self::Gem, Kind::Gem(_))
                        | (Self::Pearl, Kind::Twin(_))
                )
            })
        };
        let aims = (ballistics.flattest.0..=ballistics.flattest.mirrored().0)
            .step_by(Aim::PER_DEGREE as usize);
        let aims = Vec::from_iter(aims.map(|aim| (aim, succeeds(aim))));
        let ranges = aims.chunk_by(|one, other| one.1 == other.1).filter(|range| range[0].1);
        ranges.max_by_key(|range| range.len()).map(|range| Aim(range[range.len() / 2].0))
    }
}
