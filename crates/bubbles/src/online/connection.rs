//! Two players from their handshake to their parting: a match, and any rematches.

use std::time::Duration;

use common::{Rng, Ticks};
use engine::net::{Body, Link, Status, Verdict, VoidReason, Vote};
use ggrs::GgrsError;
use online::{Options, Rulebook};
use rules::duel::{Input, Seat, State};
use rules::play::Duel;

use super::agreement::Agreement;
use super::interruptions::{ALLOWANCE, Interruptions};
use super::round::Round;

/// A shorter stall is not worth telling the player of.
const NOTICEABLE: Ticks = Ticks(30);

/// How a match has ended, as far as this end knows. It may yet change, until it is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Played,
    /// This end has the first seat.
    Forfeit {
        by: Seat,
    },
    Void(VoidReason),
}

pub struct Connection {
    link: Link,
    book: Rulebook,
    pub round: Round,
    /// Of the round, from 0.
    pub number: u32,
    pub wants_rematch: bool,
    interruptions: Interruptions,
    agreement: Agreement,
    last_tick: Duration,
}

impl Connection {
    pub fn new(link: Link, book: Rulebook, now: Duration) -> Result<Self, GgrsError> {
        Ok(Self {
            round: start_round(&link, &book, 0)?,
            link,
            book,
            number: 0,
            wants_rematch: false,
            interruptions: Interruptions::default(),
            agreement: Agreement::default(),
            last_tick: now,
        })
    }

    pub fn arena(&self) -> u8 {
        self.book.arena(options(&self.link))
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

    pub fn ending(&self) -> Option<Ending> {
        Some(match self.agreement.vote() {
            Vote::Playing => return None,
            Vote::For { verdict: Verdict::Played { .. }, .. } => Ending::Played,
            Vote::For { verdict: Verdict::Forfeit { by_host }, .. } => Ending::Forfeit {
                by: if by_host == self.is_host() { Seat::First } else { Seat::Second },
            },
            Vote::Stopped | Vote::Void(_) if !self.has_begun() => {
                Ending::Void(VoidReason::NeverBegan)
            }
            Vote::Stopped => Ending::Void(VoidReason::LinkLost),
            Vote::Void(reason) => Ending::Void(reason),
        })
    }

    /// Whether the two ends have agreed on the ending, so that it goes into the records.
    pub fn is_counted(&self) -> bool {
        self.agreement.is_counted()
    }

    /// Whether the match is counted or void for good.
    pub fn is_decided(&self) -> bool {
        self.agreement.is_final()
    }

    /// Whether the other end has left, or has nothing more to hear from this one.
    pub fn has_parted(&self) -> bool {
        let rival = self.interruptions.rival;
        let is_done = match rival.vote {
            Vote::For { verdict: Verdict::Forfeit { .. }, .. } => {
                rival.vote == self.agreement.vote()
            }
            vote => matches!(vote, Vote::Void(_)),
        };
        self.is_decided() && (is_done || rival.has_left || self.interruptions.silence >= ALLOWANCE)
    }

    pub fn is_rematch_offered(&self) -> bool {
        self.interruptions.rival.wants_rematch
    }

    /// Whether the match stands still because of the other end or the link.
    pub fn is_waiting(&self) -> bool {
        let is_stuck = self.is_cut_off() || self.round.stalled >= NOTICEABLE;
        self.ending().is_none() && (is_stuck || self.is_rival_paused())
    }

    pub fn is_rival_paused(&self) -> bool {
        self.interruptions.is_rival_paused()
    }

    /// Whether the link is down in either direction, or the other end has stopped running.
    pub fn is_cut_off(&self) -> bool {
        self.interruptions.is_cut_off()
    }

    /// Until then, nobody can forfeit.
    pub fn has_begun(&self) -> bool {
        !self.round.confirmed.state().tick.is_zero()
    }

    /// How much longer this end may pause, and how much longer it will wait for the other.
    pub fn time_left(&self) -> [Duration; 2] {
        [self.interruptions.own_time_left(), self.interruptions.rivals_time_left()]
    }

    /// Until play starts or goes on.
    pub fn countdown(&self) -> Ticks {
        self.interruptions.countdown
    }

    /// Unless the other end has an ending already.
    pub fn forfeit(&mut self) {
        self.read_mail();
        if matches!(self.interruptions.rival.vote, Vote::For { .. }) {
            return;
        }
        if self.has_begun() {
            self.agreement.propose(Verdict::Forfeit { by_host: self.is_host() });
        } else {
            self.agreement.end(Vote::Void(VoidReason::NeverBegan));
        }
    }

    /// Decides the match with what is known, as the player leaves.
    pub fn close(&mut self) {
        self.read_mail();
        self.agreement.hear(self.interruptions.rival.vote, self.is_host());
        self.agreement.close(self.interruptions.silence);
    }

    /// A tick of this end's pause. The link is tended, and the allowance runs down.
    pub fn pause(&mut self, now: Duration) {
        self.tick(now, true, |_| Input::default());
    }

    /// `choose` is given the predicted state, unless the match must wait.
    pub fn play(&mut self, now: Duration, choose: impl FnOnce(&State) -> Input) {
        self.tick(now, false, choose);
    }

    fn tick(&mut self, now: Duration, is_paused: bool, choose: impl FnOnce(&State) -> Input) {
        let gap = now.saturating_sub(std::mem::replace(&mut self.last_tick, now));
        let running = self.interruptions.pass(gap, is_paused);
        self.round.timeline.news.fresh.clear();
        self.read_mail();
        if self.interruptions.has_overstayed() {
            self.forfeit();
        }
        self.agreement.hear(self.interruptions.rival.vote, self.is_host());
        self.agreement.pass(running, self.interruptions.silence);
        if let Err(reason) = self.go_on(running, choose) {
            self.agreement.void(reason);
        }
        self.link.send_status(self.status());
        for message in self.round.mailbox.collect() {
            self.link.send(&Body::Rollback { round: self.number, message });
        }
    }

    fn go_on(
        &mut self,
        time: Duration,
        choose: impl FnOnce(&State) -> Input,
    ) -> Result<(), VoidReason> {
        self.round.poll()?;
        match self.ending() {
            None => self.advance(time, choose),
            Some(Ending::Played) if self.is_rematch_agreed() => {
                self.round = start_round(&self.link, &self.book, self.number + 1)
                    .map_err(|_| VoidReason::Desync)?;
                (self.number, self.wants_rematch) = (self.number + 1, false);
                (self.interruptions, self.agreement) = Default::default();
            }
            // The other end may still lack the last inputs.
            Some(Ending::Played) => self.round.advance(choose),
            Some(_) => {}
        }
        Ok(())
    }

    fn is_rematch_agreed(&self) -> bool {
        self.is_counted() && self.wants_rematch && self.is_rematch_offered() && !self.has_parted()
    }

    fn advance(&mut self, time: Duration, choose: impl FnOnce(&State) -> Input) {
        // If the other end has seen the match end, then no pause can change how.
        let is_foregone = matches!(self.interruptions.rival.vote, Vote::For { .. });
        if self.interruptions.endure(time, self.round.stalled) {
            self.agreement.end(Vote::Stopped);
        } else if is_foregone
            || self.interruptions.countdown.is_zero()
            || !self.round.is_connected()
        {
            self.round.advance(choose);
        } else {
            self.round.stalled = Ticks::ZERO;
            if !self.interruptions.is_held() {
                self.interruptions.countdown.count_down();
            }
        }
        if self.round.is_settled() {
            self.interruptions.countdown = Ticks::ZERO;
            let checksum = self.as_hosted().state().checksum().0;
            self.agreement.propose(Verdict::Played { checksum });
        }
    }

    fn read_mail(&mut self) {
        for body in self.link.arrivals() {
            match body {
                Body::Rollback { round, message } if round == self.number => {
                    self.round.mailbox.deliver(&message, self.round.bounds());
                }
                Body::Status { status, .. } if status.round == self.number => {
                    self.interruptions.hear(status);
                }
                // They would not have begun it unless they had heard that we want to.
                Body::Status { status, .. } if status.round == self.number + 1 => {
                    self.interruptions
                        .hear(Status { wants_rematch: true, ..self.interruptions.rival });
                }
                _ => {}
            }
        }
    }

    fn status(&self) -> Status {
        Status {
            round: self.number,
            vote: self.agreement.vote(),
            wants_rematch: self.wants_rematch,
            ..self.interruptions.status()
        }
    }
}

/// What has not been counted by now never will be. It is said three times, since nobody will be
/// here to repeat it.
impl Drop for Connection {
    fn drop(&mut self) {
        self.agreement.void(VoidReason::LinkLost);
        let status = Status { has_left: true, ..self.status() };
        (0..3).for_each(|_| self.link.send_status(status));
    }
}

fn options(link: &Link) -> Options {
    Options { arena: link.terms.arena, twist: link.terms.twist }
}

fn start_round(link: &Link, book: &Rulebook, number: u32) -> Result<Round, GgrsError> {
    let hosted = book.start(options(link), Rng::new(link.terms.seed, "round", number).seed());
    let start = if link.is_host { hosted } else { hosted.swapped() };
    Round::new(start, book.arena(options(link)), link.is_host)
}
