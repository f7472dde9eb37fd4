//! The duel's figures. assets/balance.toml holds the values and says what each one means.

use common::{Invalid, Ticks, within};
use serde::{Deserialize, Serialize};

use super::first_arenas::FirstArenas;
use super::skill::{AimError, Rungs, Skill};
use crate::field::{Aim, Ballistics, Colour, DIAMETER, Gem, MOST_COLUMNS, MOST_ROWS, Power, Shape};

/// Declares tables of the balance file: a key is required unless it has a default, and no
/// other is allowed.
macro_rules! tables {
    ($($name:ident { $($(#[$default:meta])? $key:ident: $type:ty,)* })*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $($(#[$default])? pub $key: $type,)* }
    )*};
}

tables! {
    Balance {
        field: FieldConfig,
        shot: ShotConfig,
        rows: RowConfig,
        gems: GemConfig,
        reset: ResetConfig,
        clock: ClockConfig,
        bots: BotConfig,
        #[serde(default)] powers: PowerConfig,
        #[serde(default, skip_serializing_if = "Option::is_none")] score: Option<ScoreConfig>,
        #[serde(default, skip_serializing_if = "Option::is_none")] pressure: Option<PressureConfig>,
        #[serde(default, skip_serializing_if = "Option::is_none")] digging: Option<DiggingConfig>,
        #[serde(default, skip_serializing_if = "Option::is_none")] solo: Option<SoloConfig>,
    }
    FieldConfig {
        columns: u8,
        rows: u8,
        full_row: u8,
        warning_rows: u8,
        colours: u8,
        starting_rows: u8,
        pop_size: u8,
    }
    ShotConfig {
        speed: u16,
        reach: u16,
        lowest_degrees: u8,
        cooldown: Ticks,
    }
    RowConfig {
        intervals: [Ticks; 5],
        reference_arena: u8,
        notice: Ticks,
        longest_wait: Ticks,
        refill_below: u8,
    }
    GemConfig {
        to_win: u16,
        first: Ticks,
        early_interval: Ticks,
        early_until: Ticks,
        late_interval: Ticks,
        golden_percent: u8,
        plain_value: u16,
        golden_value: u16,
        extra: u16,
        extra_from_popped: u8,
        extra_from_dropped: u8,
    }
    ResetConfig {
        freeze: Ticks,
        clearing: Ticks,
        immunity: Ticks,
        penalty: Ticks,
        rows_cleared: u8,
        loss_percent: u16,
        least_loss: u16,
        most_loss: u16,
        twin_row: u8,
    }
    ClockConfig {
        countdown: Ticks,
        sudden_death: Ticks,
        end: Ticks,
    }
    PowerConfig {
        intervals: [Ticks; 5],
        first_arenas: FirstArenas,
        freeze: Ticks,
        triple_degrees: u8,
        notice: Ticks,
        #[serde(default)] strength: u8,
        #[serde(default)] foiled_by_popped: u8,
        recoloured: u8,
        stones: u8,
        stolen: u16,
    }
    BotConfig {
        easy: Skill,
        medium: Skill,
        hard: Skill,
        abuser_rows_left: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")] careful_aim_error: Option<AimError>,
        #[serde(default)] rungs: Rungs,
    }
    ScoreConfig {
        popped: u16,
        dropped: u16,
        bank: u16,
        streak_percent: u16,
        longest_streak: u16,
    }
    PressureConfig {
        free: u16,
        free_streak: u16,
        per_streak: u16,
        most_from_streak: u16,
        guard: u16,
        notice: Ticks,
        per_row: u16,
        most: u16,
    }
    DiggingConfig {
        hasten: Ticks,
        layer: u8,
        plain_gems: u8,
        free_gems: u16,
        pace: Ticks,
        lead_per_layer: Ticks,
        most_gems: u8,
        favour_percent: u8,
        cover: u8,
        cover_per_layer: u8,
        dry_spell: Ticks,
    }
    SoloConfig {
        gem_percent: u8,
        reprieves: u8,
        level_length: Ticks,
        interval_percent: u8,
        shortest_interval: Ticks,
        colour_every: u8,
        most_colours: u8,
    }
}

const MINUTE: Ticks = Ticks(60 * Ticks::PER_SECOND);
const HOUR: Ticks = Ticks(60 * MINUTE.0);

impl Balance {
    pub fn shape(&self) -> Shape {
        Shape { columns: self.field.columns, rows: self.field.rows }
    }

    pub fn colours(&self) -> &'static [Colour] {
        &Colour::ALL[..usize::from(self.field.colours)]
    }

    pub fn ballistics(&self) -> Ballistics {
        let length = |thousandths: u16| i32::from(thousandths) * DIAMETER / 1000;
        Ballistics {
            speed: length(self.shot.speed),
            reach: length(self.shot.reach),
            flattest: Aim::degrees(self.shot.lowest_degrees.into()),
        }
    }

    pub fn value_of(&self, gem: Gem) -> u16 {
        match gem {
            Gem::Plain => self.gems.plain_value,
            Gem::Golden => self.gems.golden_value,
        }
    }

    /// Checks the ranges within which the rules cannot overflow, stall or leave a field full.
    pub fn validate(&self) -> Result<(), Invalid> {
        let Self {
            field,
            shot,
            rows,
            gems,
            reset,
            clock,
            bots,
            powers,
            score,
            pressure,
            digging,
            solo,
        } = self;
        macro_rules! ranges {
            ($($key:expr => $range:expr,)*) => { $(within(stringify!($key), $key, $range)?;)* };
        }
        ranges! {
            field.columns => 5..=MOST_COLUMNS as u8,
            field.rows => 8..=MOST_ROWS as u8,
            field.full_row => 4..=field.rows - 1,
            field.warning_rows => 0..=3,
            field.colours => 1..=Colour::ALL.len() as u8,
            field.starting_rows => 0..=field.full_row,
            field.pop_size => 2..=10,
            shot.speed => 100..=1000,
            shot.reach => 600..=1000,
            shot.lowest_degrees => 5..=80,
            shot.cooldown => Ticks::ONE..=MINUTE,
            rows.reference_arena => 1..=rows.intervals.len() as u8,
            rows.notice => Ticks::ONE..=MINUTE,
            rows.longest_wait => Ticks::ZERO..=MINUTE,
            rows.refill_below => 0..=field.full_row,
            gems.to_win => 1..=99,
            gems.first => Ticks::ONE..=HOUR,
            gems.early_interval => Ticks(Ticks::PER_SECOND)..=HOUR,
            gems.early_until => Ticks::ZERO..=HOUR,
            gems.late_interval => Ticks(Ticks::PER_SECOND)..=HOUR,
            gems.golden_percent => 0..=100,
            gems.plain_value => 1..=20,
            gems.golden_value => 1..=20,
            gems.extra => 0..=20,
            gems.extra_from_popped => 1..=200,
            gems.extra_from_dropped => 1..=200,
            reset.freeze => Ticks::ONE..=MINUTE,
            reset.clearing => Ticks::ONE..=MINUTE,
            reset.immunity => Ticks::ONE..=MINUTE,
            reset.penalty => Ticks::ONE..=MINUTE,
            reset.rows_cleared => field.rows - field.full_row..=field.rows,
            reset.loss_percent => 0..=100,
            reset.least_loss => 0..=20,
            reset.most_loss => reset.least_loss..=20,
            reset.twin_row => 0..=field.rows - 1,
            clock.end => Ticks::ONE..=HOUR,
            clock.sudden_death => Ticks::ONE..=clock.end,
            clock.countdown => Ticks::ZERO..=MINUTE,
            bots.abuser_rows_left => 1..=field.rows,
            powers.freeze => Ticks::ZERO..=MINUTE,
            powers.triple_degrees => 0..=45,
            powers.notice => Ticks::ZERO..=MINUTE,
            powers.recoloured => 0..=100,
            powers.stones => 0..=20,
            powers.stolen => 0..=20,
        }
        if powers.intervals.iter().any(|it| !it.is_zero()) && self.attack_strength() == 0 {
            return Err(Invalid::new("powers.strength", "it is missing or 0; use 1 to 255"));
        }
        if let Some(score) = score {
            ranges! {
                score.popped => 0..=1000,
                score.dropped => 0..=1000,
                score.bank => 0..=1000,
                score.streak_percent => 0..=100,
                score.longest_streak => 1..=100,
            }
        }
        if let Some(pressure) = pressure {
            ranges! {
                pressure.free_streak => 0..=100,
                pressure.free => 0..=100,
                pressure.per_streak => 0..=100,
                pressure.most_from_streak => 0..=100,
                pressure.guard => 0..=100,
                pressure.notice => Ticks::ONE..=MINUTE,
                pressure.per_row => 1..=100,
                pressure.most => 1..=200,
            }
        }
        if let Some(digging) = digging {
            // Rows are added until the cover is there, so it must fit well above the line.
            let most_cover = (field.columns - 1) * (field.full_row - 2);
            ranges! {
                digging.hasten => Ticks::ZERO..=MINUTE,
                digging.layer => 1..=field.rows,
                digging.free_gems => 0..=99,
                digging.pace => Ticks::ZERO..=MINUTE,
                digging.lead_per_layer => Ticks::ONE..=HOUR,
                digging.favour_percent => 0..=100,
                digging.most_gems => 1..=100,
                digging.cover_per_layer => 0..=100,
                digging.cover => 0..=most_cover,
                digging.dry_spell => Ticks::ONE..=HOUR,
            }
        }
        if let Some(solo) = solo {
            ranges! {
                solo.reprieves => 1..=9,
                solo.level_length => Ticks(Ticks::PER_SECOND)..=HOUR,
                solo.interval_percent => 1..=100,
                solo.shortest_interval => Ticks::ONE..=HOUR,
                solo.colour_every => 1..=100,
                solo.most_colours => 1..=(field.colours + 6).min(Colour::ALL.len() as u8),
            }
            let attacks =
                |power: &Power| power.attack().is_some() && powers.first_arenas.allows(*power, 5);
            if let Some(power) = Power::ALL.into_iter().find(attacks) {
                let cause = format!("{} attacks a rival, and a solo game has none", power.name());
                return Err(Invalid::new("powers.first_arenas", cause));
            }
        }
        for (index, &interval) in powers.intervals.iter().enumerate() {
            within(format_args!("powers.intervals[{index}]"), interval, Ticks::ZERO..=HOUR)?;
        }
        for (index, &interval) in rows.intervals.iter().enumerate() {
            within(format_args!("rows.intervals[{index}]"), interval, Ticks::ONE..=HOUR)?;
        }
        for (name, skill) in [("easy", bots.easy), ("medium", bots.medium), ("hard", bots.hard)] {
            skill.validate().map_err(|fault| fault.under(format_args!("bots.{name}")))?;
        }
        bots.rungs.validate().map_err(|fault| fault.under("bots.rungs"))
    }
}
