//! Two players from their handshake to their parting: a match, and any rematches.

use std::time::Duration;

use ggrs::GgrsError;

use super::Breakup;
use super::round::Round;
use crate::net::{Body, Link};
use crate::play::{Duel, Scenario};
use crate::rules::duel::{Balance, Input, Setup, State};
use crate::rules::{Chance, Ticks};

/// A longer gap between two ticks means that this end was the one away.
const ABSENCE: Duration = Duration::from_secs(1);

pub struct Meeting {
    link: Link,
    balance: Balance,
    pub round: Round,
    /// Of the round, from 0.
    pub number: u32,
    /// This end, and the other.
    pub wants_rematch: [bool; 2],
    pub breakup: Option<Breakup>,
    /// What the other end has said. It counts once all of their inputs have been played.
    farewell: Option<Breakup>,
    last_tick: Duration,
    last_frame: Duration,
    /// How long this end has been away since that frame.
    away: Duration,
}

impl Meeting {
    /// How long a match may stand still.
    pub const PATIENCE: Duration = Duration::from_secs(30);

    pub fn new(link: Link, balance: Balance, now: Duration) -> Result<Self, GgrsError> {
        Ok(Self {
            round: start_round(&link, &balance, 0)?,
            link,
            balance,
            number: 0,
            wants_rematch: [false; 2],
            breakup: None,
            farewell: None,
            last_tick: now,
            last_frame: now,
            away: Duration::ZERO,
        })
    }

    pub fn arena(&self) -> u8 {
        arena(&self.link, &self.balance)
    }

    /// The confirmed match with the host in the first seat, which is the same at both ends.
    pub fn as_hosted(&self) -> Duel {
        if self.link.is_host {
            self.round.confirmed.clone()
        } else {
            self.round.confirmed.swapped()
        }
    }

    pub fn is_host(&self) -> bool {
        self.link.is_host
    }

    pub fn patience_left(&self) -> Duration {
        Self::PATIENCE.saturating_sub(self.last_tick.saturating_sub(self.last_frame))
    }

    /// Unless the other end has said that it did so first.
    pub fn forfeit(&mut self) {
        self.read_mail();
        self.breakup = self.breakup.or(self.farewell).or(Some(Breakup::Forfeited));
    }

    /// A tick in which the link is tended and nothing is played.
    pub fn idle(&mut self, now: Duration) {
        self.tick(now, None::<fn(&State) -> Input>);
    }

    /// `choose` is given the predicted state, unless the match must wait for the other end.
    pub fn play(&mut self, now: Duration, choose: impl FnOnce(&State) -> Input) {
        self.tick(now, Some(choose));
    }

    fn tick(&mut self, now: Duration, choose: Option<impl FnOnce(&State) -> Input>) {
        let gap = now.saturating_sub(std::mem::replace(&mut self.last_tick, now));
        self.away += if gap > ABSENCE { gap } else { Duration::ZERO };
        self.round.timeline.news.fresh.clear();
        self.read_mail();
        match self.breakup.map_or_else(|| self.go_on(choose), Err) {
            Ok(()) => self.write_mail(),
            // Said again and again, for a rival who comes back too late.
            Err(breakup) => self.link.send(&Body::Bye(self.breakup.insert(breakup).parting())),
        }
    }

    fn go_on(&mut self, choose: Option<impl FnOnce(&State) -> Input>) -> Result<(), Breakup> {
        if self.patience_left().is_zero() {
            let is_own_fault = self.away > Self::PATIENCE / 2;
            let unheard = if is_own_fault { Breakup::Forfeited } else { Breakup::RivalGone };
            return Err(self.farewell.unwrap_or(unheard));
        }
        if self.wants_rematch == [true; 2] && self.farewell.is_none() {
            self.round = start_round(&self.link, &self.balance, self.number + 1)
                .map_err(|_| Breakup::Desync)?;
            (self.number, self.wants_rematch) = (self.number + 1, [false; 2]);
            return Ok(());
        }
        self.round.poll()?;
        if choose.is_some_and(|choose| self.round.advance(choose)) {
            (self.last_frame, self.away) = (self.last_tick, Duration::ZERO);
        }
        let is_spent = self.round.stalled > Ticks::ZERO || !self.round.is_connected();
        self.farewell.filter(|_| is_spent).map_or(Ok(()), Err)
    }

    fn read_mail(&mut self) {
        for body in self.link.arrivals().filter(|_| self.breakup.is_none()) {
            match body {
                Body::Rollback { round, message } if round == self.number => {
                    self.round.mailbox.deliver(&message, self.round.bounds());
                }
                // They would not have begun it unless they had heard that we want to.
                Body::Rollback { round, .. } | Body::Rematch { round } => {
                    self.wants_rematch[1] |= round == self.number + 1
                }
                Body::Bye(parting) => _ = self.farewell.get_or_insert(Breakup::hearing(parting)),
                Body::Hello { .. } | Body::Welcome(_) | Body::Refused(_) => {}
            }
        }
    }

    fn write_mail(&self) {
        for message in self.round.mailbox.collect() {
            self.link.send(&Body::Rollback { round: self.number, message });
        }
        if self.wants_rematch[0] {
            self.link.send(&Body::Rematch { round: self.number + 1 });
        }
    }
}

/// Three times, since nobody will be here to repeat it.
impl Drop for Meeting {
    fn drop(&mut self) {
        let parting = self.breakup.unwrap_or(Breakup::Forfeited).parting();
        (0..3).for_each(|_| self.link.send(&Body::Bye(parting)));
    }
}

fn arena(link: &Link, balance: &Balance) -> u8 {
    link.terms.arena.clamp(1, balance.rows.intervals.len() as u8)
}

fn start_round(link: &Link, balance: &Balance, number: u32) -> Result<Round, GgrsError> {
    let (seed, arena) =
        (Chance::new(link.terms.seed, "round", number).seed(), arena(link, balance));
    let hosted = Duel::new(
        &Scenario::new(Setup { arena: Some(arena), ..Setup::normal(seed) }, [None; 2]),
        balance,
    );
    Round::new(if link.is_host { hosted } else { hosted.swapped() }, arena, link.is_host)
}
