//! Two ends that have met. Only what comes from the other, with their token, gets through.

use std::net::SocketAddr;
use std::rc::Rc;

use super::packet::{self, Packet, Refusal};
use super::{Body, Terms, Wire};

pub struct Link {
    wire: Rc<dyn Wire>,
    peer: SocketAddr,
    token: u64,
    pub terms: Terms,
    pub is_host: bool,
}

impl Link {
    pub(super) fn new(
        wire: Rc<dyn Wire>,
        peer: SocketAddr,
        token: u64,
        terms: Terms,
        is_host: bool,
    ) -> Self {
        Self { wire, peer, token, terms, is_host }
    }

    pub fn send(&self, body: &Body) {
        packet::send(&*self.wire, self.peer, self.token, body);
    }

    pub fn arrivals(&self) -> impl Iterator<Item = Body> {
        packet::arrivals(&*self.wire).filter_map(|Packet { from, token, body }| {
            match (body?, (from, token) == (self.peer, self.token)) {
                (Body::Hello { .. }, false) => {
                    packet::send(&*self.wire, from, token, &Body::Refused(Refusal::Taken))
                }
                (body, is_peer) => return is_peer.then_some(body),
            }
            None
        })
    }
}
