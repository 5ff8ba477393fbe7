//! Which language each visitor gets.

use crate::ssh::*;
use crate::web_client::*;

fn visit_from_germany(server: &Server, command: &str, has_terminal: bool) -> Visitor {
    RUNTIME.block_on(async {
        let connection = log_in(server.port, "Ann", Some("Ann")).await.unwrap();
        let channel = connection.channel_open_session().await.unwrap();
        channel.set_env(false, "LANG", "de_DE.UTF-8").await.unwrap();
        if has_terminal {
            channel
                .request_pty(false, "xterm", 80, 24, 0, 0, &[])
                .await
                .unwrap();
        }
        channel.exec(false, command).await.unwrap();
        Visitor::on(connection, channel)
    })
}

#[test]
fn a_terminal_gets_its_clients_language_and_a_script_gets_english() {
    let server = Server::start("");
    let (_, answer) = visit_from_germany(&server, "leaderboard", true).finish();
    assert!(answer.contains("Nobody is on this board yet."), "{answer}");
    let (_, refusal) = visit_from_germany(&server, "resume", false).finish();
    assert!(refusal.contains("you have no unfinished game"), "{refusal}");
    visit_from_germany(&server, "", true).expect("Einstellungen");
    visit_from_germany(&server, "--language en", true).expect("Settings");
}

#[test]
fn a_page_is_in_the_language_of_its_link_or_else_of_the_browser() {
    let server = Server::start("");
    for (path, accepted, tag) in [
        ("/", "en;q=0.5, de-AT", "de"),
        ("/?language=en", "de", "en"),
        ("/files/offline.html", "de", "de"),
        ("/puzzle/print?size=6&seed=1&language=de", "en", "de"),
    ] {
        let accepted = format!("Accept-Language: {accepted}");
        let response = fetch(&server, path, &["Host: localhost", &accepted]);
        assert!(
            response.contains(&format!("content-language: {tag}")),
            "{path}"
        );
        assert!(
            response.contains(&format!("<html lang=\"{tag}\">")),
            "{path}"
        );
        assert!(response.contains("vary: Accept-Language"), "{path}");
    }
}

#[test]
fn a_page_in_another_language_than_its_visit_is_sent_its_messages() {
    let server = Server::start("");
    Page::open(&server, "Ann", "/?name=Ann&language=de")
        .expect(r#""type":"language","tag":"de""#)
        .expect("Einstellungen");
}
