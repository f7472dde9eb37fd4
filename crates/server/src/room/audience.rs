//! Everyone who is connected to a room.

use online::{Refusal, Reply};
use rules::duel::Seat;

use crate::store::{Account, Key};
use crate::visit::{VisitId, Visitor};

const MOST_SPECTATORS: usize = 50;

#[derive(Clone, Copy)]
pub struct Player {
    pub key: Key,
    pub account: Account,
}

#[derive(Default)]
pub struct Audience {
    players: [Option<Visitor>; 2],
    spectators: Vec<Visitor>,
}

impl Audience {
    pub fn has(&self, seat: Seat) -> bool {
        self.players[seat].is_some()
    }

    pub fn seat_of(&self, visit: VisitId) -> Option<Seat> {
        let is_theirs = |&seat: &Seat| self.players[seat].as_ref().is_some_and(|it| it.id == visit);
        Seat::BOTH.into_iter().find(is_theirs)
    }

    /// With no seat they watch. They are told the `news` first.
    pub fn admit(
        &mut self,
        visitor: Visitor,
        seat: Option<Seat>,
        news: impl IntoIterator<Item = Reply>,
    ) {
        if seat.is_none() && self.spectators.len() >= MOST_SPECTATORS {
            return visitor.refuse(Refusal::Full);
        }
        news.into_iter().for_each(|reply| _ = visitor.tell(reply));
        match seat {
            Some(seat) => {
                self.refuse(seat, Refusal::Replaced);
                self.players[seat] = Some(visitor);
            }
            None => self.spectators.push(visitor),
        }
    }

    /// Gives their seat, if they had one.
    pub fn remove(&mut self, visit: VisitId) -> Option<Seat> {
        self.spectators.retain(|it| it.id != visit);
        self.seat_of(visit).inspect(|&seat| self.players[seat] = None)
    }

    pub fn refuse(&mut self, seat: Seat, refusal: Refusal) {
        self.players[seat].take().into_iter().for_each(|it| it.refuse(refusal));
    }

    /// `reply` is given each one's seat. Whoever is too far behind to be told is dropped.
    pub fn tell(&mut self, reply: impl Fn(Option<Seat>) -> Option<Reply>) {
        for seat in Seat::BOTH {
            self.players[seat].take_if(|it| reply(Some(seat)).is_some_and(|reply| !it.tell(reply)));
        }
        self.spectators.retain(|it| reply(None).is_none_or(|reply| it.tell(reply)));
    }

    pub fn tell_all(&mut self, reply: &Reply) {
        self.tell(|_| Some(reply.clone()));
    }
}
