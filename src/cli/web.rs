//! The flags of `battleship serve` that say where browsers reach it.

use crate::net::{listen_at, listen_on_loopback};
use crate::server::{Lan, PublicUrl, Site, qr_code};
use anyhow::{Context, Result};
use crossterm::style::Stylize;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::net::{IpAddr, TcpListener};

const DEFAULT_PORT: u16 = 7448;

#[derive(clap::Args)]
pub struct WebFlags {
    /// The port for browsers; 0 for any free one [default: 7448]
    #[arg(long, value_name = "N")]
    web_port: Option<u16>,
    /// Admit browsers from your own network too, without encryption
    #[arg(long)]
    lan: bool,
    /// The https:// address that a proxy or a tunnel on this machine gives the server
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
}

impl WebFlags {
    /// Opens the sockets for browsers. Gives `None` if the default port is taken, so that SSH is
    /// still served.
    pub fn listen(
        self,
        bind: Option<IpAddr>,
        takes_any_port: bool,
    ) -> Result<Option<(Site, Vec<TcpListener>)>> {
        let default_port = if takes_any_port { 0 } else { DEFAULT_PORT };
        let port = self.web_port.unwrap_or(default_port);
        let sockets = if self.lan {
            listen_at(bind, port)
        } else {
            listen_on_loopback(port)
        };
        let mut sockets = match sockets {
            Err(error) if error.kind() == ErrorKind::AddrInUse && self.web_port.is_none() => {
                tracing::warn!(
                    "port {port} is in use, so only SSH is served; choose another with --web-port"
                );
                return Ok(None);
            }
            sockets => sockets.with_context(|| format!("cannot listen on --web-port {port}"))?,
        };
        let port = sockets[0].local_addr()?.port();
        let bound = bound_addresses(&sockets)?;
        if !bound
            .iter()
            .any(|ip| ip.is_unspecified() || ip.is_loopback())
        {
            sockets.extend(listen_on_loopback(port)?);
        }
        let site = Site {
            port,
            lan: self.lan.then(|| Lan::of_sockets_at(bound)),
            public_url: self.public_url,
        };
        Ok(Some((site, sockets)))
    }
}

pub fn bound_addresses(sockets: &[TcpListener]) -> io::Result<Vec<IpAddr>> {
    sockets
        .iter()
        .map(|socket| Ok(socket.local_addr()?.ip()))
        .collect()
}

pub fn print_links(site: &Site, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", site.local_address())?;
    if let Some(url) = &site.public_url {
        writeln!(out, "{}", url.origin())?;
    }
    if site.lan.is_none() {
        return Ok(());
    }
    let links = site.lan_addresses();
    for link in &links {
        writeln!(out, "{link}")?;
    }
    match links.first().and_then(|link| qr_code(link)) {
        Some(code) => {
            for line in code.half_blocks() {
                if io::stdout().is_terminal() {
                    writeln!(out, "{}", line.black().on_white())?;
                } else {
                    writeln!(out, "{line}")?;
                }
            }
        }
        None => writeln!(
            out,
            "This machine has no private address to give to other devices. The link is printed when it has one."
        )?,
    }
    writeln!(
        out,
        "The game is not encrypted on your network, so use --lan only on one that you trust."
    )
}
