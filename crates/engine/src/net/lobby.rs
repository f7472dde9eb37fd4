//! The handshake. A guest says hello until the host welcomes or refuses it.
//! The host takes nobody until they answer, since a hello may have waited while the app was hidden.

use std::collections::VecDeque;
use std::mem;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use super::packet::{self, Packet, Refusal};
use super::{Body, Invitation, Link, Terms, Wire};

const HELLO_INTERVAL: Duration = Duration::from_millis(100);
const MOST_WELCOMED: usize = 8;
const PATIENCE: Duration = Duration::from_secs(10);
/// A longer gap between two polls means that the app was not running, as under iOS's question about
/// the local network.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// A browser cannot send UDP. Saying here that no link comes of it lets the compiler drop all that
/// would use one.
const CAN_LINK: bool = cfg!(not(feature = "no-udp"));

/// Why a guest did not get in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Setback {
    #[error("the other end has another version of the game")]
    Version,
    #[error("the other end has other rules or another balance")]
    Rules,
    #[error("the code is wrong, or is from an earlier match")]
    Code,
    #[error("the host is already playing someone else")]
    Taken,
    #[error("nobody answered in 10 s")]
    Silence,
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Rules => Self::Rules,
            Refusal::Pin => Self::Code,
            Refusal::Taken => Self::Taken,
        }
    }
}

pub struct Host {
    wire: Rc<dyn Wire>,
    pub invitation: Invitation,
    rules: u64,
    terms: Terms,
    /// The tokens of the latest who were welcomed.
    welcomed: VecDeque<u64>,
}

impl Host {
    pub fn new((wire, address): (Rc<dyn Wire>, SocketAddr), rules: u64, terms: Terms) -> Self {
        Self {
            wire,
            invitation: Invitation { address, pin: Some((terms.seed % 100) as u8) },
            rules,
            terms,
            welcomed: VecDeque::new(),
        }
    }

    /// After a setback, which is someone's who was turned away, it goes on listening.
    pub fn poll(&mut self) -> Option<Result<Link, Setback>> {
        if !CAN_LINK {
            return None;
        }
        let mut setback = None;
        for Packet { from, token, body } in packet::arrivals(&*self.wire) {
            // Neither end chooses the seed alone.
            let terms = Terms { seed: self.terms.seed ^ token.rotate_left(32), ..self.terms };
            let refusal = match body {
                Some(Body::Hello { pin: pin @ Some(_), .. }) if pin != self.invitation.pin => {
                    Refusal::Pin
                }
                Some(Body::Hello { rules, .. }) if rules == self.rules => {
                    self.welcomed.truncate(MOST_WELCOMED - 1);
                    self.welcomed.push_front(token);
                    packet::send(&*self.wire, from, token, &Body::Welcome(terms));
                    continue;
                }
                Some(Body::Rollback { .. }) if self.welcomed.contains(&token) => {
                    return Some(Ok(Link::new(Rc::clone(&self.wire), from, token, terms, true)));
                }
                // Another protocol will read no further than our envelope.
                Some(Body::Hello { .. }) | None => Refusal::Rules,
                Some(_) => continue,
            };
            packet::send(&*self.wire, from, token, &Body::Refused(refusal));
            setback = Some(body.map_or(Setback::Version, |_| refusal.into()));
        }
        setback.map(Err)
    }
}

pub struct Guest {
    wire: Rc<dyn Wire>,
    invitation: Invitation,
    rules: u64,
    token: u64,
    /// How long it has been calling for.
    waited: Duration,
    last_poll: Duration,
    next_hello: Duration,
}

impl Guest {
    pub fn new(
        wire: Rc<dyn Wire>,
        invitation: Invitation,
        rules: u64,
        token: u64,
        now: Duration,
    ) -> Self {
        Self {
            wire,
            invitation,
            rules,
            token,
            waited: Duration::ZERO,
            last_poll: now,
            next_hello: now,
        }
    }

    pub fn poll(&mut self, now: Duration) -> Option<Result<Link, Setback>> {
        if !CAN_LINK {
            return None;
        }
        let Invitation { address, pin } = self.invitation;
        // By the token alone, since a host with several addresses may answer from another of them.
        for Packet { from, token, body } in
            packet::arrivals(&*self.wire).filter(|it| it.token == self.token)
        {
            return Some(match body {
                Some(Body::Welcome(terms)) => {
                    Ok(Link::new(Rc::clone(&self.wire), from, token, terms, false))
                }
                Some(Body::Refused(refusal)) => Err(refusal.into()),
                Some(_) => continue,
                None => Err(Setback::Version),
            });
        }
        if now >= self.next_hello {
            self.next_hello = now + HELLO_INTERVAL;
            packet::send(&*self.wire, address, self.token, &Body::Hello { rules: self.rules, pin });
        }
        self.waited += now.saturating_sub(mem::replace(&mut self.last_poll, now)).min(LONGEST_GAP);
        (self.waited >= PATIENCE).then_some(Err(Setback::Silence))
    }
}
