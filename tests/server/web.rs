//! The web side without a browser: who gets in, what a link does, and the limits.

use crate::ssh::*;
use crate::support::*;
use crate::web_client::*;
use crate::{EVERY_HIT, FLEET};
use serde_json::json;
use std::collections::BTreeMap;
use tokio_tungstenite::tungstenite::Message;

const PUBLIC: &str = "--public-url https://games.example.org";

fn accounts(server: &Server) -> String {
    crate::account_names(&server.home)
        .iter()
        .map(|name| format!("{name}\n"))
        .collect()
}

fn link_code_of(server: &Server, name: &str) -> String {
    server.run(name, "--rules quick", "quit\n");
    let (_, advice) = server.run(name, "link", "");
    advice.split_whitespace().last().unwrap().into()
}

#[test]
fn a_preview_gets_a_title_and_changes_nothing() {
    let server = Server::start("");
    let response = fetch(&server, "/room/%3Cb%3E?name=Ann", &["Host: localhost"]);
    assert!(response.contains(r#"og:title" content="Play Battleship with me"#));
    assert!(response.contains("og:description") && !response.contains("<b>"));
    assert!(response.contains("content-security-policy: default-src 'none'; script-src 'self'"));
    assert!(fetch(&server, "/daily?name=Ann", &["Host: localhost"]).contains("200 OK"));
    assert!(fetch(&server, "/nowhere", &["Host: localhost"]).contains("404 Not Found"));
    assert_eq!(accounts(&server), "");
}

#[test]
fn puzzles_to_print_get_an_address_that_gives_the_same_ones_again() {
    let server = Server::start("");
    let get = |path: &str| fetch(&server, path, &["Host: localhost"]);
    let redirect = get("/puzzle/print?size=6&grade=Hard&count=2&fbclid=x");
    let location = redirect
        .lines()
        .find_map(|it| it.strip_prefix("location: "));
    let path = location.unwrap();
    assert!(path.starts_with("/puzzle/print?size=6&grade=hard&count=2&seed="));
    let [page, again] =
        [get(path), get(path)].map(|it| it.split_once("\r\n\r\n").unwrap().1.to_owned());
    assert_eq!(page.matches("</b> 6x6 hard").count(), 4);
    assert_eq!(page, again);
    for query in ["count=101", "size=99", "grade=%3Cb%3E"] {
        let refusal = get(&format!("/puzzle/print?{query}"));
        assert!(
            refusal.contains("400 Bad Request") && refusal.contains("text/plain"),
            "{refusal}"
        );
    }
    assert_eq!(accounts(&server), "");
}

#[test]
fn all_that_the_page_loads_is_under_100_kilobytes_before_it_is_compressed() {
    let server = Server::start("");
    let paths = [
        "/",
        "/files/worker.js",
        "/files/offline.html",
        "/files/manifest.json",
        "/files/icon.svg",
    ];
    let responses = paths.map(|path| fetch(&server, path, &["Host: localhost"]));
    assert!(responses.iter().all(|it| it.contains("200 OK")));
    let bodies = responses.iter().filter_map(|it| it.split_once("\r\n\r\n"));
    let bytes: usize = bodies.map(|(_, body)| body.len()).sum();
    assert!(bytes < 100_000, "{bytes}");
}

#[test]
fn a_page_with_another_script_is_told_to_load_the_new_one() {
    let server = Server::start("");
    let port = web_port(&server);
    // The first of these is what a page sends that has no version at all.
    for version in [json!(null), json!("0123")] {
        let request = handshake(port, "Ann", &format!("http://localhost:{port}"));
        let mut page = Page::connect(port, request).unwrap();
        page.send(json!({ "type": "hello", "address": "/?name=Ann", "version": version }));
        page.expect(r#""type":"outdated""#)
            .expect("reload this page");
    }
    assert_eq!(accounts(&server), "");
}

#[test]
fn a_button_or_a_dialog_that_has_gone_since_it_was_shown_does_nothing() {
    let server = Server::start("");
    let mut page = Page::open(&server, "Ann", "/play?name=Ann&no-animation");
    let start = json!({ "type": "button", "command": "confirm", "label": "start" });
    page.expect("Dock")
        .keys("s")
        .send(start.clone())
        .expect("Your shot");
    page.send(start).send(json!({ "type": "dismiss" }));
    assert!(page.settle().shown.page.contains("Turn 1"));
}

#[test]
fn a_tournament_is_shown_to_a_browser_with_no_account_which_can_only_look_on() {
    let server = Server::start("");
    server.run("Ann", "tournament create Cup --format rolling", "");
    let mut projector = Page::open(&server, "wall", "/tournament/cup");
    projector.expect("Standings").expect("/tournament/cup?join");
    projector.keys("\r").send(json!({ "type": "back" }));
    assert!(projector.settle().shown.page.contains("Standings"));
    assert!(server.run("Ann", "who", "").1.starts_with("0 visitors"));
    drop(projector);
    eventually("the projector to go", || accounts(&server) == "Ann\n");

    let server = Server::start("--no-guests");
    Page::open(&server, "wall", "/tournament/cup").expect("What is your name?");
}

#[test]
fn with_no_public_address_a_browser_is_given_a_link_and_not_a_command() {
    let server = Server::start("");
    let mut page = Page::open(&server, "Ann", "/challenge?name=Ann&rules=quick");
    let link = format!("http://localhost:{}/challenge/", web_port(&server));
    page.expect("Dock")
        .keys("s\r")
        .expect(&link)
        .expect("works only on");
}

#[test]
fn plain_mode_takes_the_commands_that_it_names_on_any_screen() {
    let server = Server::start("");
    let mut ann = Page::open(&server, "Ann", "/?plain&name=Ann");
    ann.expect("Your Carrier");
    let cy = server.visit("Cy", "versus Ann");
    ann.expect("The command for it is: versus Cy")
        .lines("versus Cy")
        .expect("against Cy");
    cy.expect("against Ann");
    ann.lines("rename Anna").expect("You are now Anna");
    ann.lines("block Cy")
        .expect("no chat and no challenge from Cy");
    ann.lines("delete")
        .expect("for good")
        .lines("Delete")
        .expect("Your account is deleted");
}

#[test]
fn another_host_or_origin_is_refused() {
    let server = Server::start("");
    for host in [
        "Host: evil.example.org",
        "Host: 192.168.1.5:7448",
        "Accept: */*",
    ] {
        assert!(
            fetch(&server, "/", &[host]).contains("403 Forbidden"),
            "{host}"
        );
    }
    let port = web_port(&server);
    for origin in ["https://evil.example.org", "http://localhost:1", "null", ""] {
        let refusal = Page::connect(port, handshake(port, "Ann", origin)).err();
        assert!(refusal.unwrap().contains("403"), "{origin}");
    }
}

#[test]
fn the_token_is_in_a_guarded_cookie_and_in_no_file_or_log() {
    let mut server = Server::start("");
    let response = fetch(&server, "/", &["Host: localhost"]);
    assert!(
        response.contains("; HttpOnly; SameSite=Lax; Path=/"),
        "{response}"
    );
    let cookie = format!("Cookie: other=1; battleship={}", token_of("Ann"));
    assert!(fetch(&server, "/", &["Host: localhost", &cookie]).contains(&token_of("Ann")));
    Page::open(&server, "Ann", "/?name=Ann").expect("This browser will remember you");
    let mut kept = server.process.kill();
    for file in std::fs::read_dir(server.home.path().join("server")).unwrap() {
        kept += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(kept.contains("browser:") && !kept.contains(&token_of("Ann")));

    let response = fetch(&Server::start(PUBLIC), "/", &["Host: games.example.org"]);
    assert!(response.contains("__Host-battleship=") && response.contains("; Secure"));
}

#[test]
fn a_forwarded_address_is_believed_only_with_a_public_url() {
    for (flags, is_believed) in [("", false), (PUBLIC, true)] {
        let server = Server::start(flags);
        let port = web_port(&server);
        let request = handshake(port, "Ann", &format!("http://localhost:{port}"))
            .with_header("X-Forwarded-For", "192.0.2.1, 192.0.2.2");
        Page::connect(port, request)
            .unwrap()
            .send(hello(port, "/?name=Ann"))
            .expect("will remember you");
        let log = server.process.expect("arrived");
        assert_eq!(log.contains("from=192.0.2.2"), is_believed, "{log}");
    }
}

#[test]
fn a_name_is_asked_for_until_it_will_do_and_is_then_remembered() {
    let server = Server::start("");
    server.run("Ann", "--rules quick", "quit\n");
    Page::open(&server, "Bo", "/").expect("What is your name?");
    Page::answering(&server, "Bo", "/", Some("ann")).expect("is taken");
    Page::answering(&server, "Bo", "/", Some("<b>")).expect("A name");
    Page::answering(&server, "Bo", "/", Some("AAAAA-AAAAA")).expect("code is wrong");
    Page::answering(&server, "Bo", "/", Some("Bartholome")).expect("will remember you, Bartholome");
    Page::open(&server, "Bo", "/room/reef?name=Cy").expect("Bartholome");
    assert_eq!(accounts(&server).lines().count(), 2);
}

#[test]
fn a_link_code_joins_browsers_and_keys() {
    let server = Server::start("");
    let code = link_code_of(&server, "Ann");
    Page::answering(&server, "phone", "/room/reef", Some(&code.to_lowercase())).expect("Ann");
    let code = Page::open(&server, "phone", "/link").word_after("command: link ");
    Page::open(&server, "tablet", "/?name=Bo").expect("will remember you, Bo");
    let address = format!("/link/{code}");
    Page::open(&server, "tablet", &address).expect("This browser is Bo's");
    Page::answering(&server, "tablet", &address, Some("Yes")).expect("Campaign");
    assert_eq!(
        server.run("Ann", "keys", "").1.matches("browser:").count(),
        2
    );
}

#[test]
fn no_link_changes_an_account() {
    let server = Server::start("");
    Page::open(&server, "Ann", "/?name=Ann").expect("will remember you");
    for address in ["/delete-account/Ann", "/rename/Bo", "/keys/remove/b"] {
        Page::open(&server, "Ann", address).expect("A link cannot do");
    }
    assert!(accounts(&server).starts_with("Ann"));
}

#[test]
fn a_server_for_members_admits_a_browser_only_by_a_members_code() {
    let home = Home::new();
    home.write("keys", key_named("Ann").public_key().to_openssh().unwrap());
    let server = Server::in_home(home, "--authorized-keys keys");
    for address in ["/?name=Bo", "/who", "/watch/Ann"] {
        Page::open(&server, "Bo", address).expect("This server is for members");
    }
    Page::answering(&server, "Bo", "/", Some("Bo")).expect("code is wrong");
    let code = link_code_of(&server, "Ann");
    let mut phone = Page::answering(&server, "phone", "/", Some(&code));
    phone.expect("Campaign");
    server.home.write("keys", "");
    phone.expect("has been removed");
    Page::open(&server, "phone", "/").expect("This server is for members");
}

#[test]
fn a_bad_message_ends_its_own_visit_with_the_reason() {
    let server = Server::start("");
    let mut bystander = Page::open(&server, "Bo", "/?name=Bo");
    for (message, reason) in [
        (Message::text("{"), "malformed"),
        (Message::binary(vec![0]), "malformed"),
        (stamped(json!({ "type": "part", "part": -1 })), "malformed"),
        (stamped(json!({ "type": "key", "key": "Any" })), "malformed"),
        (Message::text("x".repeat(70_000)), "more than 65536 bytes"),
    ] {
        let mut page = Page::open(&server, "Ann", "/?name=Ann");
        page.expect("Campaign").socket.send(message).unwrap();
        page.expect(reason).expect(r#""type":"end""#);
    }
    bystander.keys("\r").expect("Dock");
}

#[test]
fn the_limits_on_ssh_visitors_hold_for_browsers() {
    let server = Server::start("--max-per-address 2 --max-new-accounts 1");
    let mut ann = Page::open(&server, "Ann", "/?name=Ann");
    ann.expect("Campaign");
    let ssh = server.visit_as("x", None, "room reef", None);
    ssh.expect("Waiting");
    Page::open(&server, "Bo", "/?name=Bo").expect("too many connections");
    for _ in 0..3 {
        ann.send(json!({ "type": "text", "text": "x".repeat(30_000) }));
    }
    ann.expect("more input than anyone can type");

    let server = Server::start("--max-new-accounts 1 --idle-time 1");
    Page::open(&server, "Ann", "/?name=Ann").expect("Nothing was typed for a long time");
    Page::open(&server, "Bo", "/?name=Bo").expect("Too many accounts");
}

#[test]
fn input_that_was_held_up_on_its_way_is_dropped() {
    let server = Server::start("");
    let mut page = Page::open(&server, "Ann", "/?name=Ann&plain&rules=quick");
    page.lines("random").expect("Your shot");
    let a_while_ago = jiff::Timestamp::now().as_millisecond() - 5000;
    page.send(json!({ "type": "line", "text": "A1", "at": a_while_ago }))
        .expect("too-late");
    page.lines("B1").expect("You fired at B1");
    assert!(!page.messages.contains("You fired at A1"));
}

#[test]
fn a_room_gives_a_link_that_brings_a_friend_to_it() {
    let server = Server::start(PUBLIC);
    let mut ann = Page::open(&server, "Ann", "/room?plain&name=Ann&rules=quick");
    let path = ann.word_after("your friend: https://games.example.org");
    assert!(path.starts_with("/room/") && !path.contains('?'));
    Page::open(&server, "Bo", &format!("{path}.")).expect("invited by Ann to a game: Quick");
    Page::open(&server, "Bo", &format!("{path}?name=Bo")).expect("against Ann");
}

#[test]
fn a_challenge_names_its_setter_who_sees_the_result_and_replays_it() {
    let server = Server::start(PUBLIC);
    let (_, link) = server.run("Ann", "challenge --rules quick --fleet 'A1-A3 C1-C2'", "");
    let path = link
        .trim()
        .strip_prefix("https://games.example.org")
        .unwrap();
    let (status, _) = server.run("Cy", "challenge --rules quick --fleet 'A1-A3 C1-C2'", "");
    assert_ne!(status, 0, "the fleet is Ann's");
    let mut bo = Page::open(&server, "Bo", &format!("{path}?plain&name=Bo"));
    bo.expect("Ann's challenge")
        .lines("D4")
        .lines(EVERY_HIT)
        .expect("To share");
    assert!(
        server
            .run("Ann", "challenges", "")
            .1
            .starts_with("Bo sank your Quick fleet in 6 shots")
    );
    let ann = server.visit_as("Ann", Some("Ann"), "", Some((80, 24)));
    ann.expect("Bo sank your Quick fleet")
        .send("j\r")
        .expect("Bo's hunt");
    ann.send("jjjjjjjjj\r")
        .expect("Replay")
        .send("l")
        .expect("Bo fired at D4");
}

#[test]
fn the_dailys_shared_text_has_a_link_only_with_a_public_address() {
    for (flags, has_link) in [("", false), (PUBLIC, true)] {
        let (_, text) = Server::start(flags).run("Ann", "daily", "A1\nresign\n");
        assert!(text.contains("To share"), "{text}");
        assert_eq!(text.contains("https://games.example.org/daily"), has_link);
        assert_eq!(text.contains("http"), has_link);
    }
}

/// All that Ann's page and a spectator's show, while Bo's ships lie there and are hit only at A1.
fn shown_while_bo_hides(fleet: &str) -> [(String, BTreeMap<u64, Vec<u64>>); 2] {
    let server = Server::start("");
    let bo = server.visit_as("Bo", Some("Bo"), "--no-animation", Some((80, 24)));
    bo.expect("Play people").send("j\r").expect("Rated game");
    let mut ann = Page::open(
        &server,
        "Ann",
        "/versus/Bo?name=Ann&rules=quick&no-animation",
    );
    bo.expect("challenges you")
        .send("\r")
        .expect("Accept")
        .send("\r");
    bo.expect("Dock").send(&format!("/{fleet}\r\r"));
    ann.expect("Dock")
        .keys(&format!("/{}\r\r", FLEET.trim()))
        .expect("Your shot");
    let mut spectator = Page::open(&server, "Di", "/watch/Bo?name=Di&no-animation");
    spectator.expect("Ann");
    ann.keys("/A1\r");
    bo.expect("Your shot").send("/B1\r");
    [ann, spectator].map(|mut page| {
        page.expect("Bo fired at B1");
        let shown = &mut page.settle().shown;
        let body =
            serde_json::from_str::<serde_json::Value>(&shown.page).unwrap()["body"].to_string();
        // Which of the screens before this one were drawn depends on the timing.
        let is_on_the_page = |id: &u64| body.contains(&format!(r#""drawing":{id},"#));
        shown.drawings.retain(|id, _| is_on_the_page(id));
        assert!(shown.drawings.len() > 2);
        (body, std::mem::take(&mut shown.drawings))
    })
}

#[test]
fn nothing_sent_to_an_opponent_or_a_spectator_depends_on_a_hidden_fleet() {
    assert!(shown_while_bo_hides("A1-A3 C1-C2") == shown_while_bo_hides("A1-C1 B3-B4"));
}

#[test]
fn a_chosen_web_port_that_is_taken_is_an_error() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let arguments = format!("serve --bind 127.0.0.1 --port 0 --web-port {port}");
    let refused = Home::new().run(&arguments, "");
    assert!(
        refused.status == 1 && refused.err.contains("in use"),
        "{}",
        refused.err
    );
}

#[test]
fn the_daily_and_its_ranking_go_by_the_browsers_date() {
    let server = Server::start("");
    // These are more than a day apart, so at least one has another date than the server.
    for (name, hours) in [("Kiri", 14), ("Baker", -12)] {
        let today = || {
            jiff::tz::offset(hours)
                .to_datetime(jiff::Timestamp::now())
                .date()
        };
        let before = today();
        let zone = json!({ "utc_offset_minutes": 60 * i32::from(hours) });
        let mut page = Page::with_hello(&server, name, &format!("/daily?plain&name={name}"), zone);
        let shown = page.word_after("Daily ");
        assert!(
            [before, today()]
                .iter()
                .any(|it| shown.starts_with(&it.to_string())),
            "{shown}"
        );
        assert_eq!(
            server
                .run("Cy", &format!("leaderboard --date {before}"), "")
                .0,
            0
        );
    }
}

#[test]
fn by_default_a_room_full_of_newcomers_gets_in_and_still_leaves_room_for_others() {
    let server = Server::start("");
    let arrive = |number: usize| {
        let name = format!("pupil{number}");
        Page::open(&server, &name, &format!("/room/{name}?plain&name={name}"))
    };
    let mut room: Vec<Page> = (0..200).map(arrive).collect();
    for page in &mut room {
        page.expect("will remember you");
    }
    let port = web_port(&server);
    let connect = || {
        Page::connect(
            port,
            handshake(port, "x", &format!("http://localhost:{port}")),
        )
    };
    let more: Vec<Page> = (0..200).map_while(|_| connect().ok()).collect();
    assert!(more.len() < 200);
}

#[test]
fn a_page_that_the_proxy_serves_unencrypted_is_sent_to_https() {
    let server = Server::start(PUBLIC);
    let unencrypted = ["Host: games.example.org", "X-Forwarded-Proto: http"];
    let response = fetch(&server, "/room/reef?plain", &unencrypted);
    assert!(response.contains("location: https://games.example.org/room/reef?plain"));
    assert!(!response.contains("set-cookie"));
    let behind_two_proxies = [&unencrypted[..], &["Sec-Fetch-Mode: navigate"]].concat();
    assert!(fetch(&server, "/", &behind_two_proxies).contains("200 OK"));
}

#[test]
fn a_page_whose_socket_does_not_open_is_told_why() {
    for (flags, origin, explanation) in [
        (
            PUBLIC,
            "http://games.example.org",
            r#"{"move-to":"https://games.example.org"}"#,
        ),
        (PUBLIC, "https://games.example.org", "blocking WebSockets"),
        ("", "https://tunnel.example.org", "--public-url"),
        (
            "--max-per-address 0",
            "http://localhost",
            "too many connections",
        ),
    ] {
        let headers = ["Host: localhost", &format!("Origin: {origin}")];
        let response = request(&Server::start(flags), "POST /socket", &headers);
        assert!(response.contains(explanation), "{response}");
    }
}

#[test]
fn a_page_can_say_that_its_tab_is_hidden_and_go_on() {
    let server = Server::start("");
    let mut page = Page::open(&server, "Ann", "/?name=Ann");
    page.expect("Campaign");
    for is_shown in [false, true] {
        page.send(json!({ "type": "visibility", "is_shown": is_shown }));
    }
    page.keys("\r").expect("Dock");
}

#[test]
fn an_account_is_renamed_from_the_menu_in_plain_mode_over_ssh_and_in_a_browser() {
    let server = Server::start("");
    let (status, out) = server.run("Bo", "", "menu\nsettings\naccount\nname Bob\n");
    assert!(status == 0 && out.contains("You are now Bob."), "{out}");
    let mut page = Page::open(&server, "Ann", "/?name=Ann&plain");
    page.lines("menu\nsettings\naccount\nname\nBob")
        .expect("is taken");
    page.lines("name Anna").expect("1. Name: Anna");
}
