//! Opens the host's listening sockets.

use crate::language::say;
use anyhow::{Result, anyhow};
use socket2::{Domain, Socket, Type};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

/// A room full of phones may open a link in the same second, each with several connections.
const BACKLOG: i32 = 2048;

/// Listens on `bind`, or on every address, with one port for all the sockets. `command` is the
/// subcommand that an error's advice names.
pub fn listen(bind: Option<IpAddr>, port: u16, command: &str) -> Result<Vec<TcpListener>> {
    listen_at(bind, port).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(say!("network-port-in-use", port, command)),
        ErrorKind::AddrNotAvailable => anyhow!(say!("network-address-not-own")),
        _ => anyhow!(say!(
            "network-cannot-listen",
            port,
            error = error.to_string(),
            command
        )),
    })
}

/// Does what [`listen`] does, but gives the system's own error.
pub fn listen_at(bind: Option<IpAddr>, port: u16) -> io::Result<Vec<TcpListener>> {
    match bind {
        Some(ip) if ip != Ipv6Addr::UNSPECIFIED => Ok(vec![listen_on(ip, port)?]),
        _ => listen_on_both(Ipv4Addr::UNSPECIFIED, Ipv6Addr::UNSPECIFIED, port),
    }
}

pub fn listen_on_loopback(port: u16) -> io::Result<Vec<TcpListener>> {
    listen_on_both(Ipv4Addr::LOCALHOST, Ipv6Addr::LOCALHOST, port)
}

/// Listens on IPv4, and on IPv6 as well if the same port can be had there.
fn listen_on_both(ipv4: Ipv4Addr, ipv6: Ipv6Addr, port: u16) -> io::Result<Vec<TcpListener>> {
    let first = listen_on(ipv4.into(), port)?;
    match listen_on(ipv6.into(), first.local_addr()?.port()) {
        Ok(second) => Ok(vec![first, second]),
        Err(_) => Ok(vec![first]),
    }
}

fn listen_on(ip: IpAddr, port: u16) -> io::Result<TcpListener> {
    let address = SocketAddr::new(ip, port);
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Systems differ on whether an IPv6 socket takes IPv4 too, so here it never does.
    if ip.is_ipv6() {
        socket.set_only_v6(true)?;
    }
    // Reuse gives a resumed game its port back at once. On Windows it would let other programs take
    // the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}
