use crate::ssh::Server;
use crate::support::*;

/// `key_type` is `None` for a guest. Nothing in the real home folder is read.
fn arguments(server: &Server, name: &str, key_type: Option<&str>) -> String {
    let identity = match key_type {
        Some(key_type) => {
            let made = server
                .home
                .spawn_with("ssh-keygen", &format!("-q -t {key_type} -N '' -f {name}"))
                .finish();
            assert_eq!(made.0, Some(0), "{}", made.1);
            format!("-i {name} -o IdentitiesOnly=yes")
        }
        None => "-o PubkeyAuthentication=no".into(),
    };
    format!(
        "-F none -o IdentityAgent=none -o UserKnownHostsFile=known_hosts -o StrictHostKeyChecking=accept-new -o LogLevel=error {identity} -p {} {name}@127.0.0.1",
        server.port
    )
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
                && text.contains("Turning point"),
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
fn full_screens_are_paired_and_sigterm_tells_them_and_restores_their_terminals() {
    if !is_installed("ssh") {
        return;
    }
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
    let process = rustix::process::Pid::from_child(&server.process.child);
    rustix::process::kill_process(process, rustix::process::Signal::TERM).unwrap();
    for screen in &mut screens {
        assert_eq!(screen.finish().exit_code(), 1);
        screen.expect("the server is stopping");
    }
    assert_eq!(server.process.finish().0, Some(0));
}
