//! Addresses as players write them, and those that a host can offer.

use crate::language::say;
use crate::model::Seat;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};

/// Gives the address as `ADDRESS:PORT`, with the default port if it has none.
pub fn with_port(address: &str) -> String {
    let port = Seat::DEFAULT_PORT;
    let bare = address.trim_matches(['[', ']']);
    let without_zone = bare.split('%').next().unwrap_or_default();
    if without_zone.parse::<Ipv6Addr>().is_ok() && !bare.contains(']') {
        format!("[{bare}]:{port}")
    } else if address.contains(':') {
        address.to_owned()
    } else {
        format!("{bare}:{port}")
    }
}

/// Looks up `ADDRESS:PORT`. The brackets are taken off, as only then does the system read a named
/// zone such as `fe80::1%eth0`.
pub(super) fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    let (host, port) = address.rsplit_once(':').unwrap_or((address, ""));
    let port: u16 = port
        .parse()
        .map_err(|_| io::Error::other(say!("network-bad-port")))?;
    Ok((host.trim_matches(['[', ']']), port)
        .to_socket_addrs()?
        .collect())
}

/// Where sockets `bound` to these addresses can be reached now, the likeliest to work first.
pub fn reachable(bound: &[IpAddr]) -> Vec<IpAddr> {
    reachable_among(bound, own_addresses)
}

/// This machine's addresses on the interfaces that are up, the default route's first. Tunnels and the
/// bridges of containers come last, as a device in the same room is on neither. Link-local addresses
/// are left out, as the guest would have to name its own interface.
fn own_addresses() -> Vec<IpAddr> {
    const VIRTUAL_BRIDGES: [&str; 6] = ["docker", "br-", "podman", "virbr", "lxcbr", "lxdbr"];
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.is_oper_up() && !interface.is_link_local());
    let routed = default_route_addresses();
    interfaces.sort_by_key(|interface| {
        let is_off_the_route = !routed.contains(&interface.ip());
        let is_virtual = VIRTUAL_BRIDGES
            .iter()
            .any(|prefix| interface.name.starts_with(prefix));
        (interface.is_p2p(), is_off_the_route, is_virtual)
    });
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}

/// Connecting a UDP socket sends nothing, and makes the system choose the address to send from. The
/// destinations are reserved for documentation, so only a default route leads to them.
fn default_route_addresses() -> Vec<IpAddr> {
    let source_for = |(any, destination): (&str, &str)| {
        let socket = UdpSocket::bind(any).ok()?;
        socket.connect(destination).ok()?;
        Some(socket.local_addr().ok()?.ip())
    };
    let families = [
        ("0.0.0.0:0", "203.0.113.1:9"),
        ("[::]:0", "[2001:db8::1]:9"),
    ];
    families.into_iter().filter_map(source_for).collect()
}

fn reachable_among(bound: &[IpAddr], own: impl FnOnce() -> Vec<IpAddr>) -> Vec<IpAddr> {
    if !bound.iter().all(IpAddr::is_unspecified) {
        return bound.to_vec();
    }
    let is_bound = |ip: &IpAddr| bound.iter().any(|bound| bound.is_ipv4() == ip.is_ipv4());
    let mut addresses: Vec<IpAddr> = own()
        .into_iter()
        .filter(|ip| is_bound(ip) && !ip.is_loopback())
        .collect();
    addresses.sort_by_key(IpAddr::is_ipv6);
    let loopbacks = [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    addresses.extend(loopbacks.into_iter().find(is_bound));
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::joined;

    fn offered(bound: &str) -> String {
        let addresses =
            |list: &str| -> Vec<IpAddr> { list.split(' ').map(|ip| ip.parse().unwrap()).collect() };
        let own = addresses("127.0.0.1 2001:db8::5 192.0.2.5 ::1");
        joined(reachable_among(&addresses(bound), || own), " ")
    }

    #[test]
    fn only_the_families_that_are_bound_are_offered() {
        assert_eq!(offered(":: 0.0.0.0"), "192.0.2.5 2001:db8::5 127.0.0.1");
        assert_eq!(offered("0.0.0.0"), "192.0.2.5 127.0.0.1");
        assert_eq!(offered("::"), "2001:db8::5 ::1");
        assert_eq!(offered("192.0.2.5"), "192.0.2.5");
    }

    #[test]
    fn an_address_without_a_port_gets_the_default() {
        for (typed, whole) in [
            ("localhost", "localhost:7447"),
            ("::1", "[::1]:7447"),
            ("[::1]", "[::1]:7447"),
            ("[::1]:5", "[::1]:5"),
            ("fe80::1%eth0", "[fe80::1%eth0]:7447"),
            ("[fe80::1%eth0]", "[fe80::1%eth0]:7447"),
            ("[fe80::1%eth0]:5", "[fe80::1%eth0]:5"),
        ] {
            assert_eq!(with_port(typed), whole);
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_zone_is_read_by_its_name() {
        let addresses = resolve("[fe80::1%lo]:7447").unwrap();
        assert_eq!(addresses, ["[fe80::1%1]:7447".parse().unwrap()]);
    }
}
