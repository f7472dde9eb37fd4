//! This device's place on the local network.

use std::net::{IpAddr, Ipv4Addr};

use engine::net::Network;
pub use online::client::NATIVE as TRANSPORT;

pub const NETWORK: Option<Network> = Some(Network { bind: None, local_address });

/// In the names of mobile data's interfaces: Qualcomm's, MediaTek's and Unisoc's, Android's
/// translation to IPv6, and iOS's. Their addresses look private, but no neighbour can reach them.
const MOBILE: [&str; 6] = ["rmnet", "ccmni", "seth_", "v4-", "clat", "pdp_ip"];
/// At the start of the names of Wi-Fi, wired and hotspot interfaces.
const PHYSICAL: [&str; 6] = ["wl", "en", "eth", "ap", "swlan", "bridge"];

fn local_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    best_address(interfaces.iter().map(|it| (it.name.as_str(), it.ip())))
}

/// A home network's before an office's, and either before a tunnel's.
fn best_address<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    let usable = interfaces.filter_map(|(name, ip)| match ip {
        _ if MOBILE.iter().any(|it| name.contains(it)) => None,
        IpAddr::V4(ip) if !ip.is_loopback() => Some((name, ip)),
        _ => None,
    });
    let is_physical = |name: &str| PHYSICAL.iter().any(|it| name.starts_with(it));
    usable
        .max_by_key(|(name, ip)| (ip.is_private(), is_physical(name), ip.octets()[0] == 192))
        .map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(interfaces: &[(&str, &str)]) -> Option<String> {
        let parsed = interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap()));
        best_address(parsed).map(|ip| ip.to_string())
    }

    #[test]
    fn mobile_data_is_no_local_network_but_a_hotspot_beside_it_is() {
        for name in ["rmnet_data0", "ccmni1", "v4-rmnet_data2", "pdp_ip0"] {
            let mobile = (name, "10.71.3.9");
            assert_eq!(best(&[("lo", "127.0.0.1"), mobile]), None);
            assert_eq!(best(&[("ap0", "10.2.0.1"), mobile]).unwrap(), "10.2.0.1");
        }
    }

    #[test]
    fn wi_fi_comes_before_a_tunnel() {
        assert_eq!(best(&[("wlan0", "10.0.0.4"), ("tun0", "192.168.9.2")]).unwrap(), "10.0.0.4");
    }
}
