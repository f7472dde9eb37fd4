//! How much a bot likes one landing. A rule that the balance leaves out adds nothing here.

use serde::{Deserialize, Serialize};

use crate::duel::{Balance, Habit, Side, Skill};
use crate::field::{Burst, Cell, CellSet, Colour, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Goal {
    Win,
    /// Reach a reset as soon as possible.
    Fill,
}

// Points, on a scale where removing one bubble is worth 100.
const BUBBLE: i32 = 100;
const GEM: i32 = 900;
/// For each bubble removed next to a gem, which brings it into reach.
const DIGGING: i32 = 60;
/// For each bubble removed from the shaft under a gem, where gems lie deep.
const SHAFT: i32 = 90;
/// For each row that the field gains or loses, when one row is left; less when more are.
const ROW: i32 = 900;
/// For each bubble that is removed from the lowest rows, or paired there, by a bot that tidies.
const LOW: i32 = 400;
const LOW_ROWS: u8 = 2;
/// For starting a pair that the next shot can pop.
const PAIR: i32 = 120;
/// For setting off a power, beyond the bubbles that it takes.
const POWER: i32 = 150;
const FOILED_ATTACK: i32 = 400;
/// For each unit of pressure that is sent or cancelled, or of an attack's strength.
const PRESSURE: i32 = 30;
/// For each shot of a streak that a miss would end.
const STREAK: i32 = 20;
const FULL_FIELD: i32 = -10_000;

#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub cell: Cell,
    pub colour: Colour,
    pub is_banked: bool,
}

/// What all the landings in one field are judged against.
pub(super) struct Judge<'a> {
    goal: Goal,
    pub skill: Skill,
    pub side: &'a Side,
    pub balance: &'a Balance,
    gems: CellSet,
    near_gems: CellSet,
    shafts: CellSet,
    powers: CellSet,
    /// Empty unless the bot tidies.
    low: CellSet,
}

impl<'a> Judge<'a> {
    pub fn new(goal: Goal, skill: Skill, side: &'a Side, balance: &'a Balance) -> Self {
        let (field, gems) = (&side.field, side.field.prizes());
        let shaft = |gem: Cell| {
            let near = |columns| field.column(columns);
            let band = near(gem.column.saturating_sub(1)) | near(gem.column) | near(gem.column + 1);
            band - band.top_rows(gem.row + 1)
        };
        let buried = gems.iter().filter(|_| balance.digging.is_some());
        let shafts = buried.map(shaft).fold(CellSet::default(), |all, it| all | it);
        let powers = field.holding(|kind| matches!(kind, Kind::Power(_)));
        let tidied =
            if skill.habits.has(Habit::Tidies) { field.occupied() } else { CellSet::default() };
        let low = tidied - tidied.top_rows(field.depth().saturating_sub(LOW_ROWS));
        Self { goal, skill, side, balance, gems, near_gems: field.grown(gems), shafts, powers, low }
    }

    /// Whoever is digging for gems does not overlook a shot that lands by one.
    pub fn draws_the_eye(&self, cell: Cell) -> bool {
        self.balance.digging.is_some()
            && self.skill.greed_percent >= 50
            && self.side.field.grown(self.near_gems).contains(cell)
    }

    pub fn worth(&self, landing: Landing) -> i32 {
        let (Landing { cell, colour, .. }, field) = (landing, &self.side.field);
        let charge = self.side.powers.charges.first().copied();
        let burst = field.burst(field.popped_by(cell, colour, charge, self.balance.field.pop_size));
        let removed = burst.removed();
        if self.goal == Goal::Fill {
            return if removed.is_empty() { BUBBLE * i32::from(cell.row) } else { 0 };
        }
        let depth =
            ((field.occupied() | cell.into()) - removed).lowest_row().map_or(0, |it| it + 1);
        if depth > self.balance.field.full_row {
            return FULL_FIELD;
        }
        let rows_gained = i32::from(field.depth()) - i32::from(depth);
        let room = ROW * rows_gained / i32::from(self.side.rows_left(self.balance).max(1));
        let rest =
            if removed.is_empty() { self.miss(landing) } else { self.clear(landing, &burst) };
        room * self.leaning(Habit::Tidies, 3) + rest
    }

    fn miss(&self, Landing { cell, colour, .. }: Landing) -> i32 {
        let group = self.side.field.group(cell, colour);
        let pairs = if group.len() > 1 { PAIR * self.leaning(Habit::Builds, 3) } else { 0 };
        let at_gem = match ((group & self.gems).is_empty(), self.near_gems.contains(cell)) {
            (false, _) => GEM / 3,
            (true, _) if group.len() > 1 && !(group & self.shafts).is_empty() => SHAFT,
            (true, true) => -DIGGING,
            (true, false) if self.shafts.contains(cell) && group.len() == 1 => -SHAFT,
            (true, false) => 0,
        };
        let streak = STREAK * i32::from(self.side.streak.length.min(8));
        pairs + LOW * i32::from(!(group & self.low).is_empty()) + self.greedily(at_gem)
            - i32::from(cell.row)
            - streak * self.leaning(Habit::Streaks, 8)
    }

    fn clear(&self, landing: Landing, burst: &Burst) -> i32 {
        let (side, removed) = (self.side, burst.removed());
        let count = |cells: CellSet| (removed & cells).len() as i32;
        let digging = DIGGING * count(self.near_gems - self.gems) + SHAFT * count(self.shafts);
        let push = side.push_of(
            burst,
            side.streak.length.saturating_add(1),
            landing.is_banked,
            self.balance,
        );
        let answers = PRESSURE * i32::from(push.cancelled) + self.against_attacks(burst);
        let is_banked = landing.is_banked && self.skill.habits.has(Habit::Banks);
        BUBBLE * (removed.len() as i32 + 2 * i32::from(is_banked))
            + LOW * count(self.low)
            + POWER * count(self.powers) * self.leaning(Habit::Powers, 6)
            + PRESSURE * i32::from(push.sent) * self.leaning(Habit::Attacks, 6)
            + answers * self.leaning(Habit::Defends, 5)
            + self.greedily(digging + self.gem_worth(burst))
    }

    fn against_attacks(&self, burst: &Burst) -> i32 {
        let Some(threat) = self.side.powers.threats.first() else { return 0 };
        let config = &self.balance.powers;
        match config.strength {
            0 => FOILED_ATTACK * i32::from(burst.popped.len() >= config.foiled_by_popped.into()),
            _ => PRESSURE * burst.removed().len().min(threat.left(self.balance).into()) as i32,
        }
    }

    fn gem_worth(&self, burst: &Burst) -> i32 {
        let is_big = self.balance.is_big_pop(burst) || self.balance.is_big_drop(burst);
        // Under penalty a popped gem moves to another bubble, probably a worse one.
        let is_wasted =
            self.side.reset.is_penalised() || self.skill.habits.has(Habit::Hoards) && !is_big;
        let value = |cell| match self.side.field.get(cell).map(|bubble| bubble.kind) {
            Some(Kind::Gem(gem)) => i32::from(self.balance.value_of(gem)),
            _ => 1,
        };
        let value: i32 = (burst.removed() & self.gems).iter().map(value).sum();
        value * if is_wasted { -GEM / 3 * self.leaning(Habit::Hoards, 3) } else { GEM }
    }

    fn greedily(&self, points: i32) -> i32 {
        points * i32::from(self.skill.greed_percent) / 100
    }

    /// How many times over something counts: `factor` for a bot with the habit, and else once.
    fn leaning(&self, habit: Habit, factor: i32) -> i32 {
        if self.skill.habits.has(habit) { factor } else { 1 }
    }
}
