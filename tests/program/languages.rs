//! Which language the program speaks.

use crate::support::*;

#[test]
fn the_flag_comes_before_the_setting_and_the_setting_before_the_system() {
    for (system, config, arguments, word) in [
        ("de_AT", "", "", "Einstellungen"),
        ("de_AT", "language = 'en'", "", "Settings"),
        ("en", "language = 'en'", "--language de", "Einstellungen"),
        ("de_AT", "", "--ascii", "Settings"),
    ] {
        let home = Home::new();
        home.write("config.toml", config);
        let mut game = home.terminal_with(PROGRAM, arguments, (24, 80), &[("LANGUAGE", system)]);
        game.expect(word).press("q").finish();
    }
}

#[test]
fn a_pipe_gets_english_unless_the_flag_is_given_and_json_always_does() {
    let german_home = || {
        let home = Home::with_released_games();
        home.write("config.toml", "language = 'de'");
        home
    };
    for command in ["--plain --seed 1 --rules quick", "stats"] {
        let english = Home::with_released_games().run(command, "quit\n").out;
        assert_eq!(german_home().run(command, "quit\n").out, english);
        let with_flag = format!("{command} --language de");
        assert_ne!(german_home().run(&with_flag, "quit\n").out, english);
    }
    let json = |flags: &str| {
        Home::with_released_games()
            .run(&format!("stats --json {flags}"), "")
            .json()
    };
    assert_eq!(json("--language de"), json(""));
}

#[test]
fn odds_takes_the_words_that_it_asks_for() {
    let odds = |shots: &str| Home::new().run("odds --language es", shots).out;
    assert!(odds("B4 hit").contains("B5"));
    assert_eq!(odds("B4 tocado"), odds("B4 hit"));
    let sinking = "A1 hit\nA2 sunk Destroyer A1-A2";
    assert!(!odds(sinking).is_empty());
    assert_eq!(
        odds("A1 tocado\nA2 Destructor hundido A1-A2"),
        odds(sinking)
    );
}
