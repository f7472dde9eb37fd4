//! When gems appear, and which bubbles they settle in.
//!
//! With `[digging]` in the balance, each side has a timer of its own that clearing hastens, and gems
//! lie deeper for a side that is far ahead of the usual pace. Without it, both sides get a gem at
//! once, on the clock.

use common::{Rng, Ticks};

use super::event::Log;
use super::{Balance, EventKind, Side, State};
use crate::field::{Bubble, Burst, Cell, CellSet, Colour, Field, Gem, Kind, MOST_ROWS};

/// The first time at or after `clock` at which gems are due.
pub(super) fn first_due(clock: Ticks, balance: &Balance) -> Ticks {
    let mut due = balance.gems.first;
    while due < clock {
        due += balance.gem_interval(due);
    }
    due
}

impl Balance {
    /// From a gem that appears at `clock` to the next, if nothing hastens that.
    pub fn gem_interval(&self, clock: Ticks) -> Ticks {
        let config = &self.gems;
        if clock < config.early_until { config.early_interval } else { config.late_interval }
    }
}

pub(super) fn spawn(state: &mut State, balance: &Balance) {
    let shared = state.next_gem.filter(|&due| due <= state.clock);
    if let Some(due) = shared {
        state.next_gem = Some(due + balance.gem_interval(due));
    }
    for side in &mut state.sides {
        if let Some(index) = shared.map(|due| due.0).or_else(|| feed(side, state.clock, balance)) {
            let is_late = balance.digging.is_none_or(|config| index >= config.plain_gems.into());
            let odds = i16::from(is_late) * i16::from(balance.gems.golden_percent)
                + side.modifiers.golden_percent;
            let is_golden = Rng::new(state.seed, "gem", index).percent(odds.clamp(0, 100) as u8);
            side.unplaced += if is_golden { Gem::Golden } else { Gem::Plain }.into();
        }
    }
}

/// Runs a side's own timer for a tick. If a gem is due, gives its place in the shared sequence.
fn feed(side: &mut Side, clock: Ticks, balance: &Balance) -> Option<u32> {
    let (feed, config) = (side.gem_feed.as_mut()?, balance.digging?);
    let waiting = u32::from(side.unplaced.plain) + u32::from(side.unplaced.golden);
    if waiting + side.field.gems().len() >= (config.most_gems + side.modifiers.more_gems).into() {
        return None;
    }
    if waiting == 0 && side.field.prizes().is_empty() {
        feed.due_in = feed.due_in.min(config.dry_spell);
    }
    feed.due_in.count_down();
    feed.due_in.is_zero().then(|| {
        feed.due_in = balance.gem_interval(clock);
        feed.taken += 1;
        feed.taken - 1
    })
}

pub(super) fn hasten(side: &mut Side, burst: &Burst, balance: &Balance) {
    if let (Some(feed), Some(config)) = (&mut side.gem_feed, balance.digging) {
        feed.due_in = feed.due_in - Ticks(config.hasten.0 * burst.removed().len());
    }
}

/// Gems that were given and not dug must not bury the next ones deeper.
pub(super) fn exempt_from_pace(side: &mut Side, count: u16) {
    side.gem_feed.iter_mut().for_each(|it| it.head_start = it.head_start.saturating_add(count));
}

/// For the side whose rival's field has just filled.
pub(super) fn take_spoils(side: &mut Side, log: &mut Log) {
    let count = side.modifiers.spoils.into();
    if count > 0 && !side.reset.is_penalised() {
        side.gems += count;
        exempt_from_pace(side, count);
        log.push(EventKind::BoonEarned);
        let cells = CellSet::default();
        log.push(EventKind::GemsCollected { count, neutral: 0, won_back: 0, extra: count, cells });
    }
}

/// The colour that the launcher deals, now and then, because a gem of it lies open.
pub(super) fn favoured_colour(side: &mut Side, balance: &Balance) -> Option<Colour> {
    let (field, config) = (&side.field, balance.digging?);
    let open_gems = field.grown(field.open()) & field.gems();
    let cell = side.rng.pick(open_gems.iter())?;
    Some(field.get(cell)?.colour).filter(|_| side.rng.percent(config.favour_percent))
}

pub(super) fn place_waiting(side: &mut Side, clock: Ticks, balance: &Balance, log: &mut Log) {
    for gem in [Gem::Golden, Gem::Plain] {
        while *side.unplaced.count(gem) > 0 {
            let Some(cell) = side.rng.pick(homes(side, clock, balance).iter()) else { return };
            side.field.set_kind(cell, Kind::Gem(gem));
            *side.unplaced.count(gem) -= 1;
            guard(side, cell, balance);
            log.push(EventKind::GemAppeared(cell));
        }
    }
}

impl Side {
    /// How much deeper its gems lie, because it has been getting them faster than the usual pace.
    pub fn layers_ahead(&self, clock: Ticks, balance: &Balance) -> u32 {
        let (Some(config), Some(feed)) = (balance.digging, self.gem_feed) else { return 0 };
        let counted = self.gems.saturating_sub(feed.head_start).saturating_sub(config.free_gems);
        let lead = Ticks(u32::from(counted) * config.pace.0) - clock;
        (lead.0 / config.lead_per_layer.0).min(MOST_ROWS as u32)
    }
}

/// Plain bubbles that take some digging to reach; or else any.
fn homes(side: &Side, clock: Ticks, balance: &Balance) -> CellSet {
    let (field, plain) = (&side.field, side.field.plain());
    let Some(config) = balance.digging else {
        return (plain - field.grown(field.cells() - field.occupied())).or_else(plain);
    };
    let depth = u32::from(config.layer) + side.layers_ahead(clock, balance);
    let layers = layers(field).take(depth as usize).map(|layer| layer & plain);
    layers.fold(plain, |below, layer| layer.or_else(below))
}

/// The bubbles that touch the open space under the stack, then those that touch them, and so on.
fn layers(field: &Field) -> impl Iterator<Item = CellSet> {
    let mut outside = field.open();
    std::iter::from_fn(move || {
        let layer = field.grown(outside) - outside;
        outside = outside | layer;
        Some(layer).filter(|layer| !layer.is_empty())
    })
}

/// A stone takes the place of a bubble under the gem, or hangs there.
fn guard(side: &mut Side, gem: Cell, balance: &Balance) {
    if side.modifiers.gem_guards == 0 {
        return;
    }
    let around = side.field.grown(gem.into()) & (side.field.plain() | side.hooks(balance));
    let below = around - around.top_rows(gem.row + 1);
    for cell in side.choose(below, side.modifiers.gem_guards).iter() {
        side.field.put(cell, Bubble { colour: Colour::Red, kind: Kind::Stone });
    }
}
