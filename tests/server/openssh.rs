use crate::ssh::Server;
use crate::support::*;

fn make_key(server: &Server, name: &str, key_type: &str) {
    let arguments = format!("-q -t {key_type} -N '' -f {name}");
    let made = server.home.spawn_with("ssh-keygen", &arguments).finish();
    assert_eq!(made.0, Some(0), "{}", made.1);
}

/// The arguments for an `ssh` that reads nothing in the real home folder.
fn arguments_with(server: &Server, user: &str, options: &str) -> String {
    format!(
        "-F none -o IdentityAgent=none -o IdentitiesOnly=yes -o UserKnownHostsFile=/dev/null -o StrictHostKeyChecking=no -o LogLevel=error {options} -p {} {user}@127.0.0.1",
        server.port
    )
}

/// The arguments to log in with a key of `key_type`, or as a guest if that is `None`.
fn arguments(server: &Server, name: &str, key_type: Option<&str>) -> String {
    let Some(key_type) = key_type else {
        return arguments_with(server, name, "-o PubkeyAuthentication=no");
    };
    make_key(server, name, key_type);
    arguments_with(server, name, &format!("-i {name}"))
}

fn ssh(server: &Server, user: &str, options: &str, command: &str) -> String {
    let arguments = arguments_with(server, user, options);
    let mut ssh = server
        .home
        .spawn_with("ssh", &format!("-T {arguments} {command}"));
    ssh.send("quit\n").finish().1
}

#[test]
fn a_game_is_piped_through_openssh_with_each_kind_of_key_and_none() {
    if !is_installed("ssh") {
        return;
    }
    let server = Server::start("");
    for (name, key_type) in [
        ("Ann", Some("ed25519")),
        ("Bo", Some("ecdsa")),
        ("Cy", Some("rsa -b 2048")),
        ("guest", None),
    ] {
        let ssh = arguments(&server, name, key_type);
        let (status, text) = server
            .home
            .spawn_with("ssh", &format!("{ssh} -T -- --rules quick"))
            .send(&script(4))
            .finish();
        assert!(
            status == Some(0)
                && text.contains(&format!("Welcome, {name}"))
                && text.contains("Captain: "),
            "{text}"
        );
        assert_eq!(
            server
                .home
                .spawn_with("ssh", &format!("{ssh} ls"))
                .finish()
                .0,
            Some(2)
        );
    }
}

#[test]
fn full_screens_are_paired_and_a_hang_up_tells_them_and_restores_their_terminals() {
    if !is_installed("ssh") {
        return;
    }
    // Under `nohup` the server would inherit an ignored SIGHUP. A signal that is handled is not
    // inherited.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Default::default()).unwrap();
    let mut server = Server::start("");
    let mut screens = ["Ann", "Bo"].map(|name| {
        let ssh = arguments(&server, name, Some("ed25519"));
        server
            .home
            .terminal_with("ssh", &format!("-t {ssh} match"), (24, 80), &[])
    });
    for screen in &mut screens {
        screen
            .expect("Dock")
            .resize(30, 120)
            .expect("Classic")
            .press("s\r");
    }
    for screen in &screens {
        screen.any_of(&["Your shot", "to fire"]);
    }
    assert_eq!(server.stop_with(rustix::process::Signal::HUP), Some(0));
    for screen in &mut screens {
        assert_eq!(screen.finish().exit_code(), 1);
        screen.expect("the server is stopping");
    }
}

#[test]
fn whichever_key_comes_first_the_visitor_reaches_their_own_account() {
    if !is_installed("ssh") {
        return;
    }
    let server = Server::start("");
    for (name, key_type) in [
        ("ann", "ed25519"),
        ("bo", "ed25519"),
        ("work", "ed25519"),
        ("old", "ecdsa -m PEM"),
    ] {
        make_key(&server, name, key_type);
    }
    // Without this file, ssh signs with the key before it asks.
    std::fs::remove_file(server.home.path().join("old.pub")).unwrap();
    let visit = |user: &str, keys: &str, command: &str| {
        ssh(&server, user, &format!("-o BatchMode=yes {keys}"), command)
    };
    assert!(visit("Ann", "-i ann -i work", "").contains("Welcome, Ann."));
    assert!(visit("Bo", "-i bo", "").contains("Welcome, Bo."));
    let anns_key = visit("Ann", "-i ann", "keys");
    for (user, keys) in [
        ("Ann", "-i work -i ann"),
        ("Ann", "-i old -i bo -i work -i ann"),
        ("laptop", "-i work -i old -i ann"),
    ] {
        assert_eq!(visit(user, keys, "keys"), anns_key, "{user} {keys}");
    }
    assert!(visit("Ann", "-i work -i old", "").contains("none of your keys opens it"));
    assert!(visit("Cy", "-i old", "").contains("Welcome, Cy."));
    assert_eq!(crate::account_names(&server.home), ["Ann", "Bo", "Cy"]);
}

#[test]
fn the_sound_algorithms_that_openssh_offers_are_admitted_and_sha_1_is_not() {
    if !is_installed("ssh") {
        return;
    }
    let server = Server::start("");
    for option in [
        "Ciphers=aes128-ctr",
        "Ciphers=aes192-ctr -o MACs=hmac-sha2-256",
        "Ciphers=aes256-ctr -o MACs=hmac-sha2-512-etm@openssh.com",
        "Ciphers=aes128-gcm@openssh.com",
        "KexAlgorithms=ecdh-sha2-nistp256",
        "KexAlgorithms=ecdh-sha2-nistp384 -o HostKeyAlgorithms=ecdsa-sha2-nistp256",
        "KexAlgorithms=ecdh-sha2-nistp521 -o HostKeyAlgorithms=ecdsa-sha2-nistp521",
        "KexAlgorithms=diffie-hellman-group14-sha256",
        "KexAlgorithms=diffie-hellman-group16-sha512",
        "KexAlgorithms=diffie-hellman-group18-sha512",
        "KexAlgorithms=diffie-hellman-group-exchange-sha256",
    ] {
        let text = ssh(
            &server,
            "x",
            &format!("-o PubkeyAuthentication=no -o {option}"),
            "who",
        );
        assert!(text.contains("0 visitors here"), "{option}: {text}");
    }
    make_key(&server, "old", "rsa -b 2048");
    let text = ssh(
        &server,
        "x",
        "-i old -o PubkeyAcceptedAlgorithms=ssh-rsa",
        "",
    );
    assert!(text.contains("you are unrated"), "{text}");
}

#[test]
fn a_terminal_that_is_dumb_or_asks_for_it_gets_plain_mode() {
    if !is_installed("ssh") {
        return;
    }
    let server = Server::start("");
    let ssh = arguments(&server, "guest", None);
    for (term, flags) in [("dumb", ""), ("xterm", "--plain")] {
        let arguments = format!("-t {ssh} -- --rules quick {flags}");
        let mut terminal =
            server
                .home
                .terminal_with("ssh", &arguments, (24, 80), &[("TERM", term)]);
        terminal
            .expect("or random")
            .press("randox\x7fm\r")
            .expect("Your fleet is placed");
        terminal
            .press("A1\r")
            .expect("You fired at A1")
            .press("\x03");
        assert!(terminal.finish().success());
        let text = terminal.output.whole();
        assert!(
            !text.contains('\x1b') && text.contains("> A1\r\n"),
            "{text}"
        );
    }
}
