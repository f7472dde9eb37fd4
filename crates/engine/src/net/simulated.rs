//! A bad network in memory, for tests: it delays, loses, doubles and reorders.

#![allow(clippy::unwrap_used)]

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use common::Rng;

use super::packet::{PROTOCOL, seal};
use super::screening::Content;
use super::{Body, Guest, Host, Link, Setback, Wire};

/// In milliseconds: a round trip of 150, and 30 of jitter either way on each leg.
const DELAY: u32 = 75;
const JITTER: u32 = 30;

#[derive(Clone)]
pub struct Datagram {
    pub due: Duration,
    pub from: SocketAddr,
    pub to: SocketAddr,
    pub bytes: Vec<u8>,
}

pub struct Ether {
    pub now: Cell<Duration>,
    pub loss_percent: Cell<u32>,
    pub in_flight: RefCell<Vec<Datagram>>,
    chance: RefCell<Rng>,
}

struct Port(Rc<Ether>, SocketAddr);

impl Ether {
    pub fn new(seed: u64) -> Rc<Self> {
        let chance = RefCell::new(Rng::new(seed, "ether", 0));
        Rc::new(Self {
            now: Cell::default(),
            loss_percent: Cell::new(10),
            in_flight: RefCell::default(),
            chance,
        })
    }

    /// What the host last made of it, and what the guest did.
    pub fn shake_hands(
        &self,
        host: &mut Host,
        guest: &mut Guest,
    ) -> [Option<Result<Link, Setback>>; 2] {
        let (mut hosts, mut guests) = (None::<Result<Link, Setback>>, None);
        while self.now.get() < Duration::from_secs(12) && !matches!(hosts, Some(Ok(_))) {
            self.now.set(self.now.get() + Duration::from_millis(16));
            hosts = host.poll().or(hosts);
            guests = guests.or_else(|| guest.poll(self.now.get()));
            if let Some(Ok(link)) = &guests {
                link.send(&Body::Rollback { round: 0, message: Vec::new() });
            }
        }
        [hosts, guests]
    }

    pub fn port(self: &Rc<Self>, number: u16) -> (Rc<dyn Wire>, SocketAddr) {
        let address = ([127, 0, 0, 1], number).into();
        (Rc::new(Port(Rc::clone(self), address)), address)
    }
}

impl Wire for Port {
    fn send(&self, bytes: &[u8], to: SocketAddr) {
        let (Self(ether, from), chance) = (self, &mut *self.0.chance.borrow_mut());
        for _ in 0..if chance.below(20) == 0 { 2 } else { 1 } {
            let due = ether.now.get()
                + Duration::from_millis((DELAY - JITTER + chance.below(2 * JITTER + 1)).into());
            if chance.below(100) >= ether.loss_percent.get() {
                ether.in_flight.borrow_mut().push(Datagram {
                    due,
                    from: *from,
                    to,
                    bytes: bytes.into(),
                });
            }
        }
    }

    fn receive(&self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let mut in_flight = self.0.in_flight.borrow_mut();
        let index =
            in_flight.iter().position(|it| it.to == self.1 && it.due <= self.0.now.get())?;
        let Datagram { bytes, from, .. } = in_flight.remove(index);
        let length = bytes.len().min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[..length]);
        Some((length, from))
    }
}

impl Datagram {
    pub fn token(&self) -> u64 {
        u64::from_le_bytes(self.bytes[6..14].try_into().unwrap())
    }

    pub fn body(&self) -> Option<Body> {
        bincode::deserialize(self.bytes.get(14..)?).ok()
    }

    /// Whole and well sealed, with something else in it.
    pub fn forged(&self, token: u64, body: &Body) -> Self {
        Self { bytes: seal(PROTOCOL, token, &bincode::serialize(body).unwrap()), ..self.clone() }
    }

    /// The same message of ggrs's, with other runs of inputs, from another frame on.
    pub fn with_inputs(&self, first: i32, other: &[u8]) -> Option<Self> {
        let Some(Body::Rollback { round, message }) = self.body() else { return None };
        let Content::Input { statuses, is_leaving, acknowledged, .. } = Content::of(&message)?
        else {
            return None;
        };
        let content =
            Content::Input { statuses, is_leaving, start: first, acknowledged, runs: other.into() };
        let message = [&message[..2], &bincode::serialize(&content).unwrap()].concat();
        Some(self.forged(self.token(), &Body::Rollback { round, message }))
    }
}
