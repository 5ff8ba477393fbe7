//! An account is neither given away nor lost.

use crate::ssh::*;
use crate::support::*;
use crate::web_client::*;
use crate::{FLEET, account_names};
use serde_json::json;

const OFFER: &str = r#""type":"recovery-code","name":"Ann","code":""#;

fn last_word(text: &str) -> String {
    text.split_whitespace().last().unwrap().into()
}

/// Makes the account, with an SSH key of the same name.
fn code_from(server: &Server, name: &str, command: &str) -> String {
    server.run(name, "--rules quick", "quit\n");
    last_word(&server.run(name, command, "").1)
}

fn give_up_a_game(page: &mut Page) -> &mut Page {
    page.lines(FLEET).lines("A1\nresign").expect("You lost")
}

#[test]
fn a_recovery_code_is_offered_once_after_a_first_game_and_lets_any_browser_back_in() {
    let mut server = Server::start("");
    let address = "/?name=Ann&plain&rules=quick";
    let code = give_up_a_game(&mut Page::open(&server, "Ann", address)).word_after(OFFER);
    for browser in ["chat", "another chat"] {
        Page::answering(&server, browser, "/", Some("Ann")).expect("your recovery code lets you");
        let typed = format!(" {}. ", code.to_lowercase());
        Page::giving_code(&server, browser, &typed).expect("Welcome back, Ann");
    }
    let mut again = Page::open(&server, "chat", address);
    give_up_a_game(&mut again).expect(r#""type":"end""#);
    assert!(!again.messages.contains("recovery-code"));
    let (_, answer) = server.run("laptop", &format!("link {code}"), "");
    assert_eq!(answer, "This key is now Ann's.\n");
    assert_eq!(account_names(&server.home), ["Ann"]);

    let mut kept = server.process.kill();
    for file in std::fs::read_dir(server.home.path().join("server")).unwrap() {
        kept += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(!kept.contains(&code[..11]));
}

#[test]
fn a_person_on_ssh_is_given_the_code_as_they_leave_and_a_script_is_not() {
    let server = Server::start("");
    let game = format!("{FLEET}A1\nresign\n");
    let is_given = |command: &str| {
        server
            .run("Ann", command, &game)
            .1
            .contains("recovery code")
    };
    let commands = [
        "--rules quick",
        "--rules quick --typed",
        "--rules quick --typed",
    ];
    assert_eq!(commands.map(is_given), [false, true, false]);
}

#[test]
fn a_code_that_has_been_replaced_or_is_a_banned_accounts_opens_nothing() {
    let server = Server::start("");
    let first = code_from(&server, "Ann", "recovery-code");
    Page::giving_code(&server, "phone", &first).expect("Campaign");
    Page::open(&server, "phone", "/recovery-code").expect("Do you want a new recovery code?");
    Page::answering(&server, "phone", "/recovery-code", Some("no")).expect("Campaign");
    Page::giving_code(&server, "tablet", &first).expect("Campaign");
    let second =
        Page::answering(&server, "phone", "/recovery-code", Some("yes")).word_after("is:\\n");
    Page::giving_code(&server, "stranger", &first).expect("has been replaced");
    server.home.run("serve ban Ann", "");
    Page::giving_code(&server, "stranger", &second).expect("banned");
    server.home.run("serve unban Ann", "");
    Page::open(&server, "stranger", "/").expect("What is your name?");
}

#[test]
fn a_recovery_code_does_not_get_past_the_authorized_keys() {
    let home = Home::new();
    home.write("keys", key_named("Ann").public_key().to_openssh().unwrap());
    let server = Server::in_home(home, "--authorized-keys keys");
    let code = code_from(&server, "Ann", "recovery-code");
    Page::giving_code(&server, "phone", &code).expect("Campaign");
    server.home.write("keys", "");
    Page::giving_code(&server, "tablet", &code).expect("not a member's");
}

#[test]
fn wrong_codes_are_rationed_for_an_address() {
    let server = Server::start("");
    let code = code_from(&server, "Ann", "recovery-code");
    for guess in 0..20 {
        let browser = format!("guesser {guess}");
        Page::giving_code(&server, &browser, &format!("{guess:020}")).expect("code is wrong");
    }
    Page::giving_code(&server, "phone", &code).expect("Too many wrong codes");
    let (_, answer) = server.run("laptop", &format!("link {code}"), "");
    assert!(answer.contains("too many wrong codes"), "{answer}");
}

#[test]
fn a_code_never_becomes_a_name_by_any_route() {
    let server = Server::start("");
    let code = code_from(&server, "Ann", "link");
    let short = &code[1..];
    let refusal = "looks like a code";
    Page::answering(&server, "Bo", "/", Some(short)).expect(refusal);
    Page::open(&server, "Bo", &format!("/?name={code}")).expect(refusal);
    Page::giving_code(&server, "Bo", "Bo").expect("code is wrong");
    for key in [Some("Bo"), None] {
        let (_, text) = server.visit_as(&code, key, "", None).end_input().finish();
        assert!(text.contains(refusal), "{text}");
    }
    for command in [
        format!("rename {code}."),
        format!("tournament create {code} --format league"),
    ] {
        assert!(server.run("Ann", &command, "").1.contains(refusal));
    }
    let renamed = server.home.run(&format!("serve rename Ann {short}"), "");
    assert!(renamed.err.contains(refusal));
    Page::answering(&server, "Bo", "/", Some(&format!("{code}."))).expect("Campaign");
    assert_eq!(account_names(&server.home), ["Ann"]);
}

#[test]
fn linking_deletes_an_account_only_after_a_question_that_says_so() {
    let server = Server::start("");
    let code = code_from(&server, "Ann", "recovery-code");
    let organisers_code = code_from(&server, "Bo", "link");
    server.run("Bo", "tournament create cup --format league", "");
    let (_, refusal) = server.run("Bo", &format!("link {code}"), "");
    assert!(
        refusal.contains("first run: delete-account Bo"),
        "{refusal}"
    );

    let key = server.run("Bo", "keys", "").1.replace(" (this one)\n", "");
    Page::giving_code(&server, "phone", &organisers_code).expect("Campaign");
    server.run("Bo", &format!("keys remove {key}"), "");
    code_from(&server, "Cy", "tournament join cup");
    Page::open(&server, "phone", &format!("/link/{code}"))
        .expect("That deletes the account Bo")
        .expect("Bo organises cup");
    let milder_question = "This browser is Bo's. Should it become Ann's?";
    let fields = json!({ "code": code, "answer": "yes", "question": milder_question });
    Page::with_hello(&server, "phone", "/", fields).expect("That deletes the account Bo");
    for (answer, accounts) in [("no", 3), ("yes", 2)] {
        let fields = json!({ "code": code, "answer": answer });
        Page::with_hello(&server, "phone", "/", fields).expect("Campaign");
        assert_eq!(account_names(&server.home).len(), accounts);
    }
    assert_eq!(server.run("Cy", "tournament start cup", "").0, 0);
}
