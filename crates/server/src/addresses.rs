//! What each network address is using. An address is kept nowhere else, and here only while it matters.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use online::Refusal;

use crate::rate::Bucket;

const MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub enum Resource {
    /// A connection that is not, or not yet, a player's socket.
    Http,
    Socket,
    Room,
}

#[derive(Default)]
struct Usage {
    /// By resource.
    held: [u32; 3],
    requests: Bucket,
}

pub struct Addresses {
    /// Of sockets, of rooms, and of requests in a minute.
    allowance: u32,
    usage: Mutex<HashMap<IpAddr, Usage>>,
}

#[derive(Clone)]
pub struct Address {
    all: Arc<Addresses>,
    ip: IpAddr,
}

/// It gives its resource back when it is dropped.
pub struct Permit(Address, Resource);

impl Addresses {
    pub fn new(allowance: u32) -> Arc<Self> {
        Arc::new(Self { allowance, usage: Mutex::default() })
    }

    /// A household has a whole /64 of IPv6.
    pub fn get(self: &Arc<Self>, ip: IpAddr) -> Address {
        let ip = match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        };
        Address { all: Arc::clone(self), ip }
    }

    pub fn forget_idle(&self) {
        let now = Instant::now();
        self.lock().retain(|_, it| it.held != [0; 3] || !it.requests.is_full(now));
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, Usage>> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Address {
    pub fn hold(&self, resource: Resource) -> Result<Permit, Refusal> {
        let mut all = self.all.lock();
        let held = &mut all.entry(self.ip).or_default().held[resource as usize];
        if *held >= self.all.allowance {
            return Err(Refusal::Full);
        }
        *held += 1;
        Ok(Permit(self.clone(), resource))
    }

    /// For whatever reaches the database, or could be a guess at a code.
    pub fn request(&self) -> Result<(), Refusal> {
        let mut all = self.all.lock();
        let requests = &mut all.entry(self.ip).or_default().requests;
        let is_allowed = requests.take(MINUTE / self.all.allowance, MINUTE, Instant::now());
        is_allowed.then_some(()).ok_or(Refusal::TooOften)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Self(address, resource) = self;
        address.all.lock().entry(address.ip).and_modify(|it| it.held[*resource as usize] -= 1);
    }
}
