//! Looks a shot or two ahead, at bubbles alone: gems are not counted, and powers not followed up.

use super::search::STRIDE;
use crate::duel::{Balance, Side};
use crate::field::{Aim, Bubble, Burst, Cell, CellSet, Colour};

/// The side as it will be once its shots in flight have landed.
pub(super) fn once_landed(side: &Side, balance: &Balance) -> Side {
    let mut side = side.clone();
    for shot in std::mem::take(&mut side.shots) {
        let stop = balance.ballistics().finish(&side.field, shot.flight, |_| ());
        if let Some(cell) = side.field.landing_cell(stop) {
            let popped =
                side.field.popped_by(cell, shot.colour, shot.charge, balance.field.pop_size);
            let burst = side.field.burst(popped);
            land(&mut side, cell, shot.colour, &burst);
        }
    }
    side
}

fn land(side: &mut Side, cell: Cell, colour: Colour, burst: &Burst) {
    side.field.put(cell, Bubble::plain(colour));
    burst.removed().iter().for_each(|cell| _ = side.field.take(cell));
    side.streak.length =
        if burst.popped.is_empty() { 0 } else { side.streak.length.saturating_add(1) };
}

/// Whether the two bubbles in the launcher could take away half of `whole`, where `gain` says how
/// much a clear takes off it. The largest clear is tried first, so a cleverer answer may be missed.
pub fn could_halve(
    side: &Side,
    whole: u16,
    balance: &Balance,
    gain: impl Fn(&Side, &Burst) -> u16,
) -> bool {
    let (loaded, next) = (side.launcher.loaded, side.launcher.next);
    [[loaded, next], [next, loaded]].into_iter().any(|colours| {
        let (mut side, mut total) = (side.clone(), 0);
        for colour in colours {
            let Some((cell, burst)) = best_landing(&side, colour, balance) else { break };
            land(&mut side, cell, colour, &burst);
            total += if burst.popped.is_empty() { 0 } else { gain(&side, &burst) };
        }
        2 * total >= whole
    })
}

/// The one that clears most; or else, that forms the largest group.
fn best_landing(side: &Side, colour: Colour, balance: &Balance) -> Option<(Cell, Burst)> {
    let (field, cells) = (&side.field, landings(side, balance).collect::<CellSet>());
    let landings = cells.iter().map(|cell| (cell, burst(side, cell, colour, balance)));
    landings.max_by_key(|(cell, burst)| (burst.removed().len(), field.group(*cell, colour).len()))
}

/// Which of the colours is the first that could collect a gem or a pearl with one shot, through a
/// gap that is wide enough for a thumb.
pub fn could_collect(side: &Side, colours: [Colour; 2], balance: &Balance) -> Option<usize> {
    const FAIR_GAP: usize = 3;
    let prizes = side.field.prizes();
    if prizes.is_empty() || side.reset.is_penalised() {
        return None;
    }
    let landings = Vec::from_iter(landings(side, balance));
    let cells: CellSet = landings.iter().copied().collect();
    colours.into_iter().position(|colour| {
        let collects =
            |&cell: &Cell| !(burst(side, cell, colour, balance).removed() & prizes).is_empty();
        let good: CellSet = cells.iter().filter(collects).collect();
        landings.windows(FAIR_GAP).any(|gap| gap.iter().all(|&cell| good.contains(cell)))
    })
}

/// For each aim of a sweep.
fn landings(side: &Side, balance: &Balance) -> impl Iterator<Item = Cell> {
    let (field, ballistics) = (&side.field, balance.ballistics());
    let aims = (ballistics.flattest.0..=ballistics.flattest.mirrored().0).step_by(STRIDE as usize);
    aims.filter_map(move |aim| field.landing_cell(ballistics.trace(field, Aim(aim), |_| ())))
}

fn burst(side: &Side, cell: Cell, colour: Colour, balance: &Balance) -> Burst {
    side.field.burst(side.field.popped_by(cell, colour, None, balance.field.pop_size))
}
