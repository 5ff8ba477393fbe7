//! The files that a player writes: settings, rules and themes.

use super::*;
use crate::preferences::KeySet;

fn change(key: &str, value: &str) -> Change {
    Change {
        table: None,
        key: key.into(),
        value: Value::Text(value.into()),
    }
}

#[test]
fn changing_a_setting_keeps_the_comments() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(
        &path,
        "# Mine.\nlevel = \"cadet\"  # for now\n\n[keys]\n# Left hand.\nrotate = \"e\"\n",
    )
    .unwrap();
    store.change_setting(&change("level", "admiral")).unwrap();
    store.change_setting(&change("name", "Zoë \"Z\"")).unwrap();
    store
        .change_setting(&Change {
            table: Some("keys"),
            key: "odds".into(),
            value: Value::List(vec!["p".into()]),
        })
        .unwrap();
    let expected = "# Mine.\nlevel = \"admiral\"  # for now\n\
                    name = 'Zoë \"Z\"'\n\n[keys]\n# Left hand.\nrotate = \"e\"\nodds = [\"p\"]\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    assert_eq!(
        store
            .settings()
            .unwrap()
            .0
            .keys
            .command(Key::Char('p'), KeySet::General),
        Some(Command::Odds)
    );
}

#[test]
fn the_first_setting_goes_under_the_comments() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(&path, "# Only a comment.").unwrap();
    store.change_setting(&change("level", "cadet")).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "# Only a comment.\nlevel = \"cadet\"\n"
    );
}

#[test]
fn a_config_with_a_mistake_is_reported_by_line_and_keeps_it() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    for (text, report) in [
        (
            "bell = true\nlevle = 'cadet'",
            "line 2: unknown field `levle`",
        ),
        ("\n\nlevel = 'general'", "line 3: unknown variant `general`"),
        (
            "[keys]\nrotate = 'Return'",
            "line 2: \"Return\" is not a key",
        ),
        (
            "[keys]\nrotate = 'e'\nodds = 'E'",
            "line 3: e is also the key for rotate",
        ),
        ("name = ' '", "line 1: a name needs"),
    ] {
        fs::write(&path, text).unwrap();
        let error = store.settings().unwrap().1.concat();
        assert!(error.contains(&format!("config.toml: {report}")), "{error}");
        store.change_setting(&change("friend", "Bo")).unwrap();
        let changed = fs::read_to_string(&path).unwrap();
        assert_eq!(changed.replace("friend = \"Bo\"\n", "").trim(), text.trim());
    }
}

#[test]
fn a_players_own_theme_and_rules_are_found_by_name() {
    let (home, store) = home();
    for (folder, text) in [
        ("themes", "water = '#010203'"),
        (
            "rules",
            "width = 3\nheight = 2\nships = [{ name = 'Raft', length = 1 }]",
        ),
    ] {
        fs::create_dir(home.path().join(folder)).unwrap();
        fs::write(home.path().join(folder).join("mine.toml"), text).unwrap();
    }
    assert_eq!(
        store.theme("mine").unwrap().colours[crate::preferences::Role::Water as usize],
        crate::preferences::Colour::Rgb(1, 2, 3)
    );
    assert_eq!(store.rules("mine").unwrap(), store.catalogue().rules[0]);
}

#[test]
fn a_theme_that_is_nowhere_is_an_unknown_name() {
    let (_home, store) = home();
    assert!(store.theme("yours").unwrap_err().is::<UnknownName>());
}

fn settings_of(text: &str) -> Result<Settings, String> {
    let file = Settings::from_toml(text).unwrap();
    match file.mistakes.first() {
        Some(mistake) => Err(mistake.to_string()),
        None => Ok(file.value),
    }
}

#[test]
fn a_bad_setting_costs_only_itself() {
    let good = |top: &str, key: &str| {
        format!(
            "level = 'admiral'\n{top}\nbell = true\n[keys]\nrotate = 'e'\n{key}\nodds = [\n'p',\n]\n"
        )
    };
    let expected = settings_of(&good("", "")).unwrap();
    for (top, key, line) in [
        ("bel = true", "", 2),
        ("mouse = 'no'", "", 2),
        ("theme = nord", "", 2),
        ("name = \"Ann", "", 2),
        ("name = ''", "", 2),
        ("level = 'cadet'", "", 2),
        ("compact true", "", 2),
        ("\x1b[A", "", 2),
        ("", "rotat = 'z'", 6),
        ("", "help = [\n'F1',\n'z',\n]", 6),
        ("", "help = ['z'", 6),
        ("", "help = 'e'", 6),
        ("", "help = 'v'", 6),
    ] {
        let (home, store) = home();
        fs::write(home.path().join("config.toml"), good(top, key)).unwrap();
        let (settings, warnings) = store.settings().unwrap();
        assert_eq!(settings, expected, "{top}{key}");
        assert!(
            warnings.len() == 1 && warnings[0].contains(&format!("line {line}:")),
            "{warnings:?}"
        );

        store.change_setting(&change("friend", "Bo")).unwrap();
        let (settings, warnings) = store.settings().unwrap();
        assert_eq!(
            (settings.friend.as_str(), warnings.len()),
            ("Bo", 1),
            "{top}{key}"
        );
    }
}

#[test]
fn an_unknown_table_is_skipped_with_its_keys() {
    let file =
        Settings::from_toml("bell = true\n[old]\nmouse = false\n[keys]\nrotate = 'e'").unwrap();
    assert_eq!(file.mistakes.len(), 1);
    assert_eq!(
        Ok(file.value),
        settings_of("bell = true\n[keys]\nrotate = 'e'")
    );
}

#[test]
fn a_file_of_nothing_but_mistakes_is_refused_and_never_written_to() {
    let (home, store) = home();
    fs::write(
        home.path().join("config.toml"),
        "Dear diary,\n".repeat(5000),
    )
    .unwrap();
    assert!(format!("{:#}", store.settings().unwrap_err()).contains("line 1:"));
    assert!(store.change_setting(&change("level", "cadet")).is_err());
}

#[test]
fn a_setting_is_read_in_any_letter_case() {
    let loud = "level = 'Admiral'\nanimation = ' ＯFF'\nbell = True # yes\n[keys]\nRotate = 'E'";
    let quiet = "level = 'admiral'\nanimation = 'off'\nbell = true\n[keys]\nrotate = 'e'";
    assert_eq!(settings_of(loud).unwrap(), settings_of(quiet).unwrap());
}

#[test]
fn a_rule_is_read_in_any_letter_case() {
    let rules = |keys| small_rules(4, 4, keys, &[2]).unwrap();
    assert_eq!(
        rules("turn = 'Salvo'\nsinking = 'NAME'\ntouching = FALSE"),
        rules("turn = 'salvo'\nsinking = 'name'\ntouching = false")
    );
}

#[test]
fn a_time_is_read_quoted_or_bare_and_with_any_offset() {
    for time in [
        "2026-01-31T18:00:00Z",
        "2026-01-31 18:00:00",
        "2026-01-31t18:00:00.000z",
        "2026-01-31T23:30:00+05:30",
        "2026-02-01T07:00:00+13:00",
        "2026-01-31T10:00:00-08:00",
    ] {
        for value in [time.to_owned(), format!("'{time}'")] {
            let settings = settings_of(&format!("forget_before = {value}")).unwrap();
            assert_eq!(
                settings.forget_before.to_string(),
                "2026-01-31T18:00:00Z",
                "{value}"
            );
        }
    }
}

#[test]
fn a_quoted_offset_needs_no_colon() {
    let settings = settings_of("forget_before = '2026-01-31T19:00:00+0100'").unwrap();
    assert_eq!(settings.forget_before.to_string(), "2026-01-31T18:00:00Z");
}

#[test]
fn a_date_alone_is_its_midnight() {
    let settings = settings_of("forget_before = 2026-01-31").unwrap();
    assert_eq!(settings.forget_before.to_string(), "2026-01-31T00:00:00Z");
}

#[test]
fn an_error_in_a_setting_says_what_to_write() {
    for (text, advice) in [
        ("name = 7", "line 1: name cannot be 7; write it in quotes"),
        ("bell = 'yes'", "bell cannot be 'yes'; write true or false"),
        ("```toml", "is not a setting; write key = value"),
        ("name = “Ann”", "name has curly quotes"),
        (
            "rules = \"C:\\games\\mine.toml\"",
            "write it in single ones",
        ),
        (
            "rules = \"C:\\Users\\mine.toml\"",
            "write it in single ones",
        ),
        ("keys = 'wasd'", "write it as a [table]"),
        ("forget_before = 18:00:00", "write a date or a time"),
        ("forget_before = 5", "write a date or a time"),
    ] {
        let error = settings_of(text).unwrap_err();
        assert!(error.contains(advice), "{text}: {error}");
    }
}

#[test]
fn changing_a_setting_keeps_the_line_ends_and_the_byte_order_mark() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(&path, "\u{feff}# Mine.\r\nbell = true\r\n").unwrap();
    store.change_setting(&change("level", "cadet")).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "\u{feff}# Mine.\r\nbell = true\r\nlevel = \"cadet\"\r\n"
    );
}

#[cfg(unix)]
#[test]
fn changing_a_setting_keeps_the_files_mode() {
    use std::os::unix::fs::PermissionsExt;
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(&path, "").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    store.change_setting(&change("level", "cadet")).unwrap();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o644);
}

#[test]
fn unsetting_a_setting_takes_its_key_out() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(&path, "ascii = true\nbell = true\n").unwrap();
    store
        .change_setting(&Change {
            value: Value::Unset,
            ..change("ascii", "")
        })
        .unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "bell = true\n");
}

#[test]
fn a_players_theme_is_used_in_place_of_the_built_in_one_of_its_name() {
    let (_home, store) = home();
    let built_in = store.theme("light").unwrap();
    let folder = store.config_path("themes").unwrap();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("light.toml"), "water = '#010203'").unwrap();
    let own = crate::preferences::Theme::from_toml("light", "water = '#010203'").unwrap();
    assert_ne!(built_in, own);
    assert_eq!(store.theme("light").unwrap(), own);
}
