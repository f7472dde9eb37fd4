//! Two ends that have met. Only what comes from the other, with their token, gets through.

use std::net::SocketAddr;
use std::rc::Rc;

use super::packet::{self, Packet, Refusal};
use super::{Body, Status, Terms, Wire};

pub struct Link {
    wire: Rc<dyn Wire>,
    /// Where the latest status came from. A phone's address changes as it roams.
    peer: SocketAddr,
    token: u64,
    /// The serial numbers of the latest statuses.
    sent: u64,
    heard: u64,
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
        Self { wire, peer, token, sent: 0, heard: 0, terms, is_host }
    }

    pub fn send(&self, body: &Body) {
        packet::send(&*self.wire, self.peer, self.token, body);
    }

    pub fn send_status(&mut self, status: Status) {
        self.sent += 1;
        self.send(&Body::Status { serial: self.sent, status });
    }

    /// A status that a later one has overtaken is dropped, so a replayed one cannot divert the link.
    pub fn arrivals(&mut self) -> impl Iterator<Item = Body> {
        let Self { wire, peer, token: own_token, heard, .. } = self;
        packet::arrivals(&**wire).filter_map(|Packet { from, token, body }| {
            match (body?, token == *own_token) {
                (Body::Hello { .. }, false) => {
                    packet::send(&**wire, from, token, &Body::Refused(Refusal::Taken));
                    None
                }
                (body @ Body::Status { serial, .. }, true) => (serial > *heard).then(|| {
                    (*peer, *heard) = (from, serial);
                    body
                }),
                (body, is_peer) => (is_peer && from == *peer).then_some(body),
            }
        })
    }
}
