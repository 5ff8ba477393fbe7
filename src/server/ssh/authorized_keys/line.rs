//! One line of an `authorized_keys` file, as sshd(8) describes it.

use anyhow::{Context, Result, bail, ensure};
use ipnet::IpNet;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use russh::keys::PublicKey;
use std::net::IpAddr;
use wildmatch::WildMatch;

/// Options about things that this server never does, so that there is nothing to enforce.
const IDLE_OPTIONS: [&str; 13] = [
    "agent-forwarding",
    "environment",
    "no-agent-forwarding",
    "no-port-forwarding",
    "no-touch-required",
    "no-user-rc",
    "no-x11-forwarding",
    "permitlisten",
    "permitopen",
    "port-forwarding",
    "tunnel",
    "user-rc",
    "x11-forwarding",
];

pub struct Line {
    pub key: PublicKey,
    pub allows_terminal: bool,
    expires: Option<Timestamp>,
    /// The patterns of `from`, with commas between them.
    from: Option<String>,
}

impl Line {
    pub fn parse(line: &str) -> Result<Self> {
        if let Some(key) = key_at_start_of(line) {
            return Ok(Self::without_options(key));
        }
        let options = split_outside_quotes(line, char::is_whitespace)[0];
        let key = key_at_start_of(&line[options.len()..])
            .context("it is not a public key, such as the line in id_ed25519.pub")?;
        let mut parsed = Self::without_options(key);
        for option in split_outside_quotes(options, |character| character == ',') {
            parsed.apply(option)?;
        }
        Ok(parsed)
    }

    fn without_options(key: PublicKey) -> Self {
        Self {
            key,
            allows_terminal: true,
            expires: None,
            from: None,
        }
    }

    fn apply(&mut self, option: &str) -> Result<()> {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        let unquoted = value.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        let unquoted = || unquoted.with_context(|| format!("{name} needs a value in quotes"));
        match name.to_lowercase().as_str() {
            "pty" => self.allows_terminal = true,
            "no-pty" | "restrict" => self.allows_terminal = false,
            "expiry-time" => {
                let expires = parse_expiry(unquoted()?)
                    .context("expiry-time is not YYYYMMDD, with HHMM or HHMMSS after it or not")?;
                self.expires = Some(self.expires.map_or(expires, |other| other.min(expires)));
            }
            "from" => {
                ensure!(self.from.is_none(), "it has from twice");
                for network in unquoted()?.split(',').filter(|it| it.contains('/')) {
                    let network = network.trim_start_matches('!');
                    let parsed: IpNet = network
                        .parse()
                        .with_context(|| format!("{network} is not a network"))?;
                    // sshd refuses this too, as it may be a slip for one address.
                    ensure!(
                        parsed == parsed.trunc(),
                        "{network} has an address where a network belongs; write {} or {}",
                        parsed.trunc(),
                        parsed.addr()
                    );
                }
                self.from = Some(unquoted()?.to_lowercase());
            }
            name if IDLE_OPTIONS.contains(&name) => {}
            name => bail!("this server cannot enforce the option {name}"),
        }
        Ok(())
    }

    pub fn admits(&self, address: IpAddr, now: Timestamp) -> bool {
        let is_from_there = |patterns: &String| matches_address(patterns, address.to_canonical());
        self.expires.is_none_or(|expires| now <= expires)
            && self.from.as_ref().is_none_or(is_from_there)
    }
}

fn key_at_start_of(text: &str) -> Option<PublicKey> {
    let kind_and_data: Vec<&str> = text.split_whitespace().take(2).collect();
    PublicKey::from_openssh(&kind_and_data.join(" ")).ok()
}

/// Gives at least one part. A quotation mark after a backslash is an ordinary character.
fn split_outside_quotes(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut is_quoted = false;
    let mut previous = ' ';
    let splits_here = |character: char| {
        if character == '"' && previous != '\\' {
            is_quoted = !is_quoted;
        }
        previous = character;
        !is_quoted && is_separator(character)
    };
    text.split(splits_here).collect()
}

/// Parses an expiry time, which is in the server's time zone unless it ends in `Z`.
fn parse_expiry(text: &str) -> Option<Timestamp> {
    let (digits, zone) = match text.strip_suffix(['Z', 'z']) {
        Some(digits) => (digits, TimeZone::UTC),
        None => (text, TimeZone::system()),
    };
    if ![8, 12, 14].contains(&digits.len()) {
        return None;
    }
    let time = DateTime::strptime("%Y%m%d%H%M%S", format!("{digits:0<14}")).ok()?;
    zone.to_timestamp(time).ok()
}

/// Whether some pattern matches the address, and none that begins with `!` does. As in sshd, no host
/// name is looked up.
fn matches_address(patterns: &str, address: IpAddr) -> bool {
    let matches = |pattern: &str| match (pattern.parse::<IpNet>(), pattern.parse::<IpAddr>()) {
        (Ok(network), _) => network.contains(&address),
        (_, Ok(single)) => single == address,
        _ => WildMatch::new(pattern).matches(&address.to_string()),
    };
    let mut exclusions = patterns.split(',').filter_map(|it| it.strip_prefix('!'));
    !exclusions.any(matches) && patterns.split(',').any(matches)
}

#[cfg(test)]
mod tests {
    use super::*;
    use russh::keys::PrivateKey;
    use russh::keys::ssh_key::private::Ed25519Keypair;

    fn line_with(options: &str) -> Result<Line> {
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&[1; 32]));
        let key = key.public_key().to_openssh().unwrap();
        Line::parse(format!("{options}\t{key} Zoë's \"laptop #2").trim())
    }

    fn admits(options: &str) -> bool {
        let now = "2026-06-15T12:00:00Z".parse().unwrap();
        let address = "::ffff:192.0.2.7".parse().unwrap();
        line_with(options).is_ok_and(|line| line.admits(address, now))
    }

    #[test]
    fn options_that_hold_let_a_key_in() {
        for options in [
            "",
            r#"environment="A=b c, \"d\" #e",No-X11-Forwarding"#,
            r#"expiry-time="20260617""#,
            r#"expiry-time="202606151201Z""#,
            r#"from="192.0.2.0/24""#,
            r#"from="example.org,192.0.?.*,!192.0.2.8""#,
        ] {
            assert!(admits(options), "{options}");
        }
    }

    #[test]
    fn a_restriction_is_enforced_or_its_key_refused() {
        for options in [
            r#"expiry-time="20200101""#,
            r#"expiry-time="20260615115959Z",expiry-time="20300101""#,
            r#"expiry-time="2030-01-01""#,
            "expiry-time=20300101",
            r#"from="10.0.0.0/8""#,
            r#"from="*,!192.0.2.7""#,
            r#"from="*,!192.0.2.0/99""#,
            r#"from="192.0.2.9/24""#,
            r#"from="*,2001:db8::1/64""#,
            r#"from="!10.0.0.1""#,
            r#"command="true""#,
            "cert-authority",
            "verify-required",
            "no-such-option",
            r#"environment="never closed"#,
        ] {
            assert!(!admits(options), "{options}");
        }
    }

    #[test]
    fn the_last_word_on_a_terminal_stands() {
        let allows_terminal = |options: &str| line_with(options).unwrap().allows_terminal;
        assert_eq!(
            ["", "no-pty", "restrict", "restrict,pty"].map(allows_terminal),
            [true, false, false, true]
        );
    }
}
