//! Where datagrams go. No socket is open until a player chooses to host or to join.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::rc::Rc;

use super::socket::Socket;
use super::{Invitation, Wire};

/// Where sockets may be opened.
#[derive(Clone, Copy, Debug)]
pub struct Network {
    /// By default a host takes the usual port of its local address, and a guest takes any.
    pub bind: Option<SocketAddr>,
    /// This device's address on the local network.
    pub local_address: fn() -> Option<Ipv4Addr>,
}

impl Network {
    /// It reaches this machine alone.
    pub const LOOPBACK: Self = Self {
        bind: Some(SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0)),
        local_address: || Some(Ipv4Addr::LOCALHOST),
    };

    /// With the address at which others will find it.
    pub fn listen(self) -> io::Result<(Rc<dyn Wire>, SocketAddr)> {
        let local = || {
            (self.local_address)().ok_or_else(|| io::Error::other("this device is on no network"))
        };
        let socket = match self.bind {
            Some(address) => Socket::bind(address)?,
            None => {
                let ip = local()?;
                Socket::bind(
                    &[Invitation::USUAL_PORT, 0].map(|port| SocketAddr::from((ip, port)))[..],
                )?
            }
        };
        let mut address = socket.address;
        if address.ip().is_unspecified() {
            address.set_ip(local().unwrap_or(Ipv4Addr::LOCALHOST).into());
        }
        Ok((Rc::new(socket), address))
    }

    pub fn open_towards(self, host: SocketAddr) -> io::Result<Rc<dyn Wire>> {
        let own = self.bind.unwrap_or_else(|| match host.ip() {
            ip if ip.is_loopback() => (ip, 0).into(),
            IpAddr::V4(_) => (Ipv4Addr::UNSPECIFIED, 0).into(),
            IpAddr::V6(_) => (Ipv6Addr::UNSPECIFIED, 0).into(),
        });
        if own.ip().is_loopback() && !host.ip().is_loopback() {
            return Err(io::Error::other(format!("{host} cannot be reached from {}", own.ip())));
        }
        Ok(Rc::new(Socket::bind(own)?))
    }
}
