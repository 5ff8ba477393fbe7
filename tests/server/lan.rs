//! The addresses of a `--lan` server, in a network namespace of the test's own.

use crate::support::*;
use std::io::Write;

/// Everything in it ends with the shell.
const NAMESPACE: &str = "--map-root-user --net --pid --fork --kill-child";
const ASK_FOR_A_LINK: &str = "ssh -F none -p 2222 -n -o PubkeyAuthentication=no -o StrictHostKeyChecking=no \
    -o UserKnownHostsFile=/dev/null guest@127.0.0.1 \"challenge --rules quick --fleet 'A1-A3 C1-C2'\"\n";

/// A shell on a machine that has only its loopback. `None` if the system allows no namespace.
fn machine(home: &Home) -> Option<Piped> {
    if !["unshare", "bash", "ip", "ssh"]
        .into_iter()
        .all(is_installed)
    {
        return None;
    }
    let trial = format!("{NAMESPACE} ip link add one type veth peer name other");
    let (status, refusal) = home.spawn_with("unshare", &trial).finish();
    if status != Some(0) {
        let _ = writeln!(std::io::stderr(), "skipped a test of --lan: {refusal}");
        return None;
    }
    let mut shell = home.spawn_with("unshare", &format!("{NAMESPACE} bash --norc"));
    shell.send("ip link set lo up\n");
    Some(shell)
}

fn interface(name: &str, address: &str) -> String {
    format!(
        "ip link add {name} type veth peer name far-{name}; ip address add {address}/24 dev {name}; \
         ip link set far-{name} up; ip link set {name} up\n"
    )
}

fn serve() -> String {
    format!("'{PROGRAM}' serve --lan &\n")
}

/// Asks until the answer is right, as an interface takes a moment to come up.
fn expect_links_to(shell: &mut Piped, address: &str) {
    let wanted = format!("http://{address}:7448/challenge/");
    let command = ASK_FOR_A_LINK.trim_end();
    shell.send(&format!(
        "until {command} | grep {wanted}; do sleep 0.1; done\n"
    ));
    shell.expect(&wanted);
}

#[test]
fn links_name_the_default_routes_address_as_it_is_now() {
    let home = Home::new();
    let Some(mut shell) = machine(&home) else {
        return;
    };
    shell.send(&serve()).expect("has no private address");
    shell.send(&interface("docker0", "172.17.0.1"));
    shell.send(&interface("eth0", "10.9.0.2"));
    shell.send(&interface("wlan0", "192.168.1.5"));
    shell.send("ip route add default via 192.168.1.1\n");
    expect_links_to(&mut shell, "192.168.1.5");

    shell.send("ip address flush dev wlan0; ip address add 192.168.7.9/24 dev wlan0\n");
    shell.send("ip route add default via 192.168.7.1\n");
    expect_links_to(&mut shell, "192.168.7.9");
    // The first address after the machine's own is the one in the QR code.
    shell.expect("http://localhost:7448\nhttp://192.168.7.9:7448\n");

    shell.send("ip route delete default\n");
    expect_links_to(&mut shell, "10.9.0.2");
}

#[test]
fn the_machines_own_name_is_served_and_a_strangers_is_not() {
    let home = Home::new();
    let Some(mut shell) = machine(&home) else {
        return;
    };
    shell.send(&interface("wlan0", "192.168.1.5"));
    shell.send(&serve()).expect("http://192.168.1.5:7448");
    for (host, status) in [
        ("laptop.local", 200),
        ("laptop", 200),
        ("evil.example.org", 403),
    ] {
        shell.send(&format!(
            "exec 3<>/dev/tcp/192.168.1.5/7448; printf 'GET / HTTP/1.1\\r\\nHost: {host}:7448\\r\\n\\r\\n' >&3; \
             echo {host} gets $(head -n 1 <&3)\n"
        ));
        shell.expect(&format!("{host} gets HTTP/1.1 {status}"));
    }
}
