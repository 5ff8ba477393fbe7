//! Where the web page is served, who may reach it there, and the links to it.

use super::system;
use crate::club::{QrCode, WebLink};
use crate::net::reachable;
use anyhow::{Context, Result, ensure};
use axum::http::Uri;
use axum::http::uri::Authority;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

const ESCAPED_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// The `https://` address that a proxy on this machine gives the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// The host, in lower case and without port 443, as a browser sends it.
    host: String,
}

impl FromStr for PublicUrl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        const FORM: &str = "give an address such as https://games.example.org";
        let url: Uri = text.trim().to_lowercase().parse().ok().context(FORM)?;
        ensure!(
            url.scheme_str() != Some("http"),
            "it must begin with https://, or accounts would cross the internet unencrypted; \
             for your own network, use --lan"
        );
        ensure!(url.scheme_str() == Some("https"), FORM);
        let host = url.authority().context(FORM)?.as_str();
        ensure!(
            url.path() == "/" && url.query().is_none() && !host.contains('@'),
            "the game needs a host name of its own, with nothing after it; {FORM}"
        );
        Ok(Self {
            host: host.trim_end_matches(":443").to_owned(),
        })
    }
}

impl PublicUrl {
    pub fn origin(&self) -> String {
        format!("https://{}", self.host)
    }
}

#[derive(Clone, Debug)]
pub struct Site {
    pub port: u16,
    /// The local network, with `--lan`.
    pub lan: Option<Lan>,
    pub public_url: Option<PublicUrl>,
}

/// The server's place on its own network, when that was last looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lan {
    bound: Vec<IpAddr>,
    /// This machine's private addresses, the likeliest to work first.
    addresses: Vec<IpAddr>,
}

impl Lan {
    pub fn of_sockets_at(bound: Vec<IpAddr>) -> Self {
        let mut addresses = reachable(&bound);
        addresses.retain(|&address| is_private(address));
        Self { bound, addresses }
    }

    pub fn as_it_is_now(&self) -> Self {
        Self::of_sockets_at(self.bound.clone())
    }
}

/// Whether only the network itself can give this name an address, so that no stranger's site has it.
fn is_local_name(name: &str) -> bool {
    const LOCAL_DOMAINS: [&str; 6] = [
        ".local",
        ".home.arpa",
        ".internal",
        ".lan",
        ".home",
        ".localdomain",
    ];
    !name.contains('.')
        || LOCAL_DOMAINS.iter().any(|domain| name.ends_with(domain))
        || system::host_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => address.is_private() || address.is_link_local(),
        IpAddr::V6(address) => address.is_unique_local() || address.is_unicast_link_local(),
    }
}

/// The path of a command's words, such as `/room/high%20seas`.
pub fn path_of(words: &[&str]) -> String {
    let escaped = |word: &&str| format!("/{}", utf8_percent_encode(word, ESCAPED_IN_A_PATH));
    words.iter().map(escaped).collect()
}

pub fn qr_code(text: &str) -> Option<QrCode> {
    let code = qrcode::QrCode::with_error_correction_level(text, qrcode::EcLevel::L).ok()?;
    let is_dark = |colour: &qrcode::Color| *colour == qrcode::Color::Dark;
    let colours = code.to_colors();
    let rows = colours.chunks(code.width());
    Some(QrCode(
        rows.map(|row| row.iter().map(is_dark).collect()).collect(),
    ))
}

impl Site {
    pub fn local_address(&self) -> String {
        format!("http://localhost:{}", self.port)
    }

    pub fn lan_addresses(&self) -> Vec<String> {
        let link = |ip: &IpAddr| format!("http://{}", SocketAddr::new(*ip, self.port));
        let addresses = self.lan.iter().flat_map(|lan| &lan.addresses);
        addresses.map(link).collect()
    }

    /// The address for people at other machines, if there is one.
    pub fn shared_address(&self) -> Option<String> {
        let public = self.public_url.as_ref().map(PublicUrl::origin);
        public.or_else(|| self.lan_addresses().into_iter().next())
    }

    /// The link to `path`, which begins with a slash.
    pub fn link_to(&self, path: &str) -> WebLink {
        let shared = self.shared_address();
        let is_shared = shared.is_some();
        let address = shared.unwrap_or_else(|| self.local_address()) + path;
        WebLink {
            qr_code: qr_code(&address),
            address,
            is_shared,
        }
    }

    /// Whether a machine with this address may connect.
    pub fn admits(&self, address: IpAddr) -> bool {
        address.to_canonical().is_loopback() || (self.lan.is_some() && is_private(address))
    }

    /// The public address, if this peer can be the proxy for it. Only such a peer is believed about the
    /// caller behind it.
    pub fn public_url_for(&self, peer: IpAddr) -> Option<&PublicUrl> {
        self.public_url
            .as_ref()
            .filter(|_| peer.to_canonical().is_loopback())
    }

    pub fn is_public_host(&self, host: &str) -> bool {
        let host = host.trim_end_matches(":443");
        let is_named = |url: &PublicUrl| url.host.eq_ignore_ascii_case(host);
        self.public_url.as_ref().is_some_and(is_named)
    }

    /// Whether a request names this machine directly. Any other name could be a stranger's, pointed at
    /// it. The port may be a tunnel's.
    pub fn is_direct_host(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else {
            return false;
        };
        let name = authority.host().trim_matches(['[', ']']);
        let name = name.trim_end_matches('.').to_ascii_lowercase();
        match name.parse() {
            Ok(address) => self.admits(address),
            Err(_) => name == "localhost" || (self.lan.is_some() && is_local_name(&name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(has_lan: bool) -> Site {
        Site {
            port: 7448,
            lan: has_lan.then(|| Lan::of_sockets_at(vec![[127, 0, 0, 1].into()])),
            public_url: None,
        }
    }

    #[test]
    fn a_public_url_is_read_as_people_type_it() {
        for text in [
            "https://Games.example.org/",
            " HTTPS://games.example.org:443",
        ] {
            let url: PublicUrl = text.parse().unwrap();
            assert_eq!(url.origin(), "https://games.example.org");
        }
        for (text, cause) in [
            ("http://example.org", "unencrypted"),
            ("example.org", "such as"),
            ("https://example.org/game", "of its own"),
        ] {
            let error = text.parse::<PublicUrl>().unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }

    #[test]
    fn only_the_lan_flag_admits_private_addresses_and_nothing_admits_public_ones() {
        for (address, alone, with_lan) in [
            ("127.0.0.1", true, true),
            ("[::1]", true, true),
            ("192.168.1.5", false, true),
            ("[fd00::5]", false, true),
            ("[::ffff:10.0.0.1]", false, true),
            ("192.0.2.5", false, false),
            ("[2001:db8::5]", false, false),
        ] {
            let ip = address.trim_matches(['[', ']']).parse().unwrap();
            for (site, expected) in [(site(false), alone), (site(true), with_lan)] {
                assert_eq!(site.admits(ip), expected, "{address}");
                assert_eq!(site.is_direct_host(&format!("{address}:7448")), expected);
            }
        }
    }

    #[test]
    fn the_lan_flag_admits_the_names_of_a_home_network_and_no_strangers() {
        for host in ["laptop.local", "Laptop.local.:7448", "laptop:7448"] {
            assert!(site(true).is_direct_host(host), "{host}");
            assert!(!site(false).is_direct_host(host), "{host}");
        }
        for host in ["localhost.example.org:7448", "laptop.local.example.org"] {
            assert!(!site(true).is_direct_host(host), "{host}");
        }
    }
}
