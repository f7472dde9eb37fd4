//! The time that one match stands still: each player's pauses, and outages of the link.

use std::mem;
use std::time::Duration;

use common::Ticks;
use engine::net::Status;

/// For all of one player's pauses in a match, and again for all of the link's outages.
pub const ALLOWANCE: Duration = Duration::from_secs(30);
/// Before play starts, and before it goes on after an interruption.
pub const COUNTDOWN: Ticks = Ticks(90);
const COUNTDOWN_TIME: Duration =
    Duration::from_millis(COUNTDOWN.0 as u64 * 1000 / Ticks::PER_SECOND as u64);
/// A longer gap between two ticks means that this end was away.
const ABSENCE: Duration = Duration::from_millis(500);
/// A shorter silence is only a hiccup.
const OUTAGE: Duration = COUNTDOWN_TIME;

#[derive(Debug)]
pub(super) struct Interruptions {
    /// This end's spent allowance. Each end keeps its own, so only a player can forfeit their match.
    away: Duration,
    is_away: bool,
    /// The other end's latest.
    pub rival: Status,
    /// Since then, without the time that this end was away.
    pub silence: Duration,
    outages: Duration,
    pub countdown: Ticks,
}

impl Default for Interruptions {
    fn default() -> Self {
        Self {
            away: Duration::ZERO,
            is_away: false,
            rival: Status::default(),
            silence: Duration::ZERO,
            outages: Duration::ZERO,
            countdown: COUNTDOWN,
        }
    }
}

impl Interruptions {
    /// `gap` is the time since the last tick. Gives as much of it as this end was running.
    pub fn pass(&mut self, gap: Duration, is_paused: bool) -> Duration {
        let was_away = mem::replace(&mut self.is_away, is_paused || gap > ABSENCE);
        if self.is_away {
            (self.away, self.countdown) = (self.away + gap, COUNTDOWN);
        } else if was_away {
            // Or a player could hold the match up for ever with the shortest of pauses.
            self.away += COUNTDOWN_TIME;
        }
        let running = if gap > ABSENCE { Duration::ZERO } else { gap };
        self.silence += running;
        running
    }

    pub fn hear(&mut self, status: Status) {
        if status.away > self.rival.away {
            self.countdown = COUNTDOWN;
        }
        // An app switch cannot be announced. It is paid for as a pause, so not as an outage too.
        let absence = status.away.min(ALLOWANCE).saturating_sub(self.rival.away);
        let refund = absence.min(self.silence.saturating_sub(OUTAGE));
        self.outages = self.outages.saturating_sub(refund);
        (self.rival, self.silence) = (status, Duration::ZERO);
    }

    /// `stalled` is how long no frame could be played. True if the match cannot wait any longer.
    pub fn endure(&mut self, time: Duration, stalled: Ticks) -> bool {
        if self.is_cut_off() {
            self.countdown = COUNTDOWN;
        } else if stalled < COUNTDOWN {
            return false;
        }
        self.outages += time;
        self.links_time_left().is_zero()
    }

    pub fn has_overstayed(&self) -> bool {
        self.is_away && self.own_time_left().is_zero()
    }

    pub fn is_cut_off(&self) -> bool {
        self.silence >= OUTAGE || self.rival.is_deaf
    }

    /// Whether the countdown must wait.
    pub fn is_held(&self) -> bool {
        self.is_away || self.rival.is_paused || self.is_cut_off()
    }

    pub fn own_time_left(&self) -> Duration {
        ALLOWANCE.saturating_sub(self.away)
    }

    pub fn is_rival_paused(&self) -> bool {
        self.rival.is_paused && !self.is_cut_off()
    }

    pub fn rivals_time_left(&self) -> Duration {
        if self.is_rival_paused() {
            ALLOWANCE.saturating_sub(self.rival.away.saturating_add(self.silence))
        } else {
            self.links_time_left()
        }
    }

    /// Earlier pauses take nothing from it: a rival who is silent because they are away forfeits by
    /// their own count when they come back.
    fn links_time_left(&self) -> Duration {
        ALLOWANCE.saturating_sub(self.silence.max(self.outages))
    }

    pub fn status(&self) -> Status {
        let is_deaf = self.silence >= OUTAGE;
        Status { away: self.away, is_paused: self.is_away, is_deaf, ..Status::default() }
    }
}
