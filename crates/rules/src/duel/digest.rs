//! The fields that a duel's checksum covers, in order.
//!
//! Each struct is taken apart in full, so that a new field cannot be left out unnoticed. A mechanic
//! that is switched off must not change the checksum. Old replays rely on this.

use common::checksum::{Checksum, Digest, Sum};

use super::parts::{GemFeed, Launcher, PowerFeed, Powers, Regrowth, RowFeed, Streak, UnplacedGems};
use super::{Outcome, Reset, Shot, Side, State, Threat, Twist, Wave};

impl State {
    pub fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Sum) {
        let Self {
            tick,
            clock,
            sides,
            outcome,
            row_interval,
            seed,
            next_gem,
            power_feed,
            twists,
            act,
            sudden_death,
        } = self;
        sum.add(tick).add(clock).add(&sides.as_slice()).add(outcome);
        sum.add(row_interval).add(seed).add(next_gem);
        if let Some(PowerFeed { arena, due }) = power_feed {
            sum.add(arena).add(due);
        }
        if let Some(sudden_death) = sudden_death {
            sum.add(sudden_death);
        }
        for Twist { name, sides: [first, second] } in twists {
            sum.add(act).add(&name.as_bytes()).add(first).add(second);
        }
    }
}

impl Digest for Side {
    fn digest(&self, sum: &mut Sum) {
        let Self {
            field,
            launcher: Launcher { aim, loaded, next, cooldown },
            shots,
            rows: RowFeed { due_in, waited, taken },
            gems,
            reset,
            resets,
            powers,
            streak: Streak { length, misses },
            score,
            incoming,
            gem_feed,
            modifiers,
            regrowth,
            lost,
            unplaced: UnplacedGems { plain, golden },
            warned,
            rng,
        } = self;
        sum.add(field).add(&aim.0).add(loaded).add(next).add(cooldown).add(&shots.as_slice());
        sum.add(due_in).add(waited).add(taken).add(gems).add(reset).add(resets);
        sum.add(&lost.0).add(plain).add(golden).add(warned).add(rng);
        if *powers != Powers::default() {
            let Powers { charges, rows_held_until, threats } = powers;
            sum.add(&charges.as_slice()).add(rows_held_until).add(&threats.as_slice());
        }
        if (*length, *score) != (0, 0) {
            sum.add(length).add(misses).add(score);
        }
        for Wave { count, left, waited } in incoming {
            sum.add(count).add(left).add(waited);
        }
        if let Some(GemFeed { due_in, taken, head_start }) = gem_feed {
            sum.add(due_in).add(taken);
            if *head_start > 0 {
                sum.add(head_start);
            }
        }
        if let Some(Regrowth { at, colour, left }) = regrowth {
            sum.add(&at.x).add(&at.y).add(colour).add(left);
        }
        sum.add(modifiers);
    }
}

impl Digest for Threat {
    fn digest(&self, sum: &mut Sum) {
        let Self { power, due, chipped } = self;
        sum.add(power).add(due);
        if *chipped > 0 {
            sum.add(chipped);
        }
    }
}

impl Digest for Shot {
    fn digest(&self, sum: &mut Sum) {
        let Self { flight, colour, fired, charge, is_banked } = self;
        sum.add(flight).add(colour).add(fired);
        if let Some(charge) = charge {
            sum.add(charge);
        }
        if *is_banked {
            sum.add(is_banked);
        }
    }
}

impl Digest for Reset {
    fn digest(&self, sum: &mut Sum) {
        match self {
            Self::Idle => sum.add(&0u8),
            Self::Frozen { left } => sum.add(&1u8).add(left),
            Self::Clearing { left } => sum.add(&2u8).add(left),
            Self::Recovering { immunity, penalty } => sum.add(&3u8).add(immunity).add(penalty),
        };
    }
}

impl Digest for Outcome {
    fn digest(&self, sum: &mut Sum) {
        let Self { winner, ending } = *self;
        sum.add(&winner.map(u8::from)).add(&(ending as u8));
    }
}
