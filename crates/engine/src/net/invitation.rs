//! The code that a host shows. It spells out the host's address, so no server need look it up.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

/// Each is its first address and its size. The earlier a network, the shorter its codes.
const NETWORKS: [(Ipv4Addr, u128); 5] = [
    (Ipv4Addr::new(192, 168, 0, 0), 1 << 16),
    (Ipv4Addr::new(127, 0, 0, 0), 1 << 8),
    (Ipv4Addr::new(172, 16, 0, 0), 1 << 20),
    (Ipv4Addr::new(10, 0, 0, 0), 1 << 24),
    (Ipv4Addr::UNSPECIFIED, 1 << 32),
];
/// More than there are addresses in all of those.
const PER_PORT: u128 = 5_000_000_000;
const SHORTEST: usize = 9;
/// A whole code leaves 1 when divided by this, which shows any one wrong digit or swapped pair.
const CHECK: u128 = 97;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: SocketAddr,
    /// Below 100. It tells this hosting from an earlier one, and is no secret. A bare address has none.
    pub pin: Option<u8>,
}

impl Invitation {
    pub const USUAL_PORT: u16 = 47_815;

    fn number(self) -> Option<u128> {
        let IpAddr::V4(ip) = self.address.ip() else { return None };
        let mut place = u128::from(self.address.port().wrapping_sub(Self::USUAL_PORT)) * PER_PORT;
        for (first, size) in NETWORKS {
            match u128::from(ip.to_bits().wrapping_sub(first.to_bits())) {
                offset if offset < size => {
                    let unchecked = ((place + offset) * 100 + u128::from(self.pin?)) * 100;
                    return Some(unchecked + (CHECK + 1 - unchecked % CHECK));
                }
                _ => place += size,
            }
        }
        None
    }

    fn of_number(number: u128) -> Option<Self> {
        let (place, pin) = (number / 10_000, (number / 100 % 100) as u8);
        let port = Self::USUAL_PORT.wrapping_add(u16::try_from(place / PER_PORT).ok()?);
        let mut offset = place % PER_PORT;
        for (first, size) in NETWORKS {
            if offset < size {
                let address = (Ipv4Addr::from_bits(first.to_bits() + offset as u32), port).into();
                return Some(Self { address, pin: Some(pin) })
                    .filter(|it| it.number() == Some(number));
            }
            offset -= size;
        }
        None
    }
}

/// In groups of three digits; or the address, where there can be no code.
impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(number) = self.number() else { return self.address.fmt(formatter) };
        for (index, digit) in format!("{number:0SHORTEST$}").chars().enumerate() {
            write!(formatter, "{}{digit}", if index > 0 && index % 3 == 0 { " " } else { "" })?;
        }
        Ok(())
    }
}

/// A code, or an address or a name with or without a port.
impl FromStr for Invitation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (text, digits) = (text.trim(), text.replace([' ', '-', '\t'], ""));
        if digits.chars().all(|it| it.is_ascii_digit()) {
            let code =
                digits.parse().ok().filter(|_| digits.len() >= SHORTEST).and_then(Self::of_number);
            return code
                .ok_or_else(|| format!("{text:?} is a wrong code; check it against the host's"));
        }
        let literal =
            text.parse().ok().or(text.parse().ok().map(|ip: IpAddr| (ip, Self::USUAL_PORT).into()));
        let looked_up = || {
            let found =
                text.to_socket_addrs().or_else(|_| (text, Self::USUAL_PORT).to_socket_addrs());
            found.ok()?.min_by_key(SocketAddr::is_ipv6)
        };
        let address =
            literal.or_else(|| text.contains(char::is_alphabetic).then(looked_up).flatten());
        let fault = || {
            format!(
                "{text:?} is not a code, nor an address such as 192.168.1.20:{}",
                Self::USUAL_PORT
            )
        };
        address.map(|address| Self { address, pin: None }).ok_or_else(fault)
    }
}
