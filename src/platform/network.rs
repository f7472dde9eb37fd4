//! This device's place on the local network.

use std::net::{IpAddr, Ipv4Addr};

use engine::net::Network;

pub const NETWORK: Option<Network> = Some(Network { bind: None, local_address });

/// A home network's before an office's, and either before a carrier's or a tunnel's.
fn local_address() -> Option<Ipv4Addr> {
    let usable =
        if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() => Some((ip, interface.name)),
            _ => None,
        });
    let is_physical = |name: &str| {
        ["wl", "en", "eth", "ap", "swlan", "bridge"].iter().any(|it| name.starts_with(it))
    };
    usable
        .max_by_key(|(ip, name)| (ip.is_private(), is_physical(name), ip.octets()[0] == 192))
        .map(|(ip, _)| ip)
}
