use crate::support::*;

#[test]
fn every_preset_is_played_to_the_end_through_a_pipe_at_every_level() {
    let presets = [
        ("classic", 10),
        ("tabletop", 10),
        ("russian", 10),
        ("patrol", 10),
        ("quick", 4),
    ];
    for ((preset, side), level) in presets.into_iter().zip(
        ["cadet", "officer", "captain", "admiral"]
            .into_iter()
            .cycle(),
    ) {
        let arguments = format!("--plain --rules {preset} --level {level} --seed 3");
        let outcome = Home::new().run(&arguments, script(side));
        assert!(
            outcome.status == 0
                && (outcome.out.contains("You won") || outcome.out.contains("You lost")),
            "{}",
            outcome.out
        );
        assert!(outcome.out.is_ascii() && !outcome.out.contains('\x1b'));
        assert_eq!(
            Home::new().run(&arguments, script(side)).out,
            outcome.out,
            "a seed makes a game repeatable"
        );
    }
}

#[test]
fn a_salvo_is_a_line_of_as_many_cells_as_there_are_ships_afloat() {
    let home = Home::new();
    let mut game = home.spawn("--plain --rules salvo --level admiral --seed 1");
    let mut cells = cells(10);
    let mut read = 0;
    game.send("random\nA1 A2\n")
        .expect("This turn has 5 shots, not 2.\nYour salvo of 5> ");
    while let Some(shots) = game.output.until(|seen| {
        let text = seen.text();
        let shots = text[read..]
            .strip_suffix("> ")
            .and_then(|text| text.rsplit(' ').next()?.parse::<usize>().ok());
        (shots.is_some() || seen.has_ended).then(|| shots.inspect(|_| read = text.len()))
    }) {
        game.send(&(cells.drain(..shots).collect::<Vec<_>>().join(" ") + "\n"));
    }
    assert!(game.finish().1.contains("You lost"));
}

#[test]
fn bad_input_gets_the_reason_and_the_same_question_and_costs_no_turn() {
    let mut input =
        b"A1-B2\nA1-A9\nrandom\nA1\na\nA0\nA20\n\xc3\xa95\n\nA1\n\xff\xfe\xfd\n\x1b[2J\n".to_vec();
    input.extend(b"x".repeat(1 << 20).into_iter().chain(*b"\n[4,2]\r\n"));
    let outcome = Home::new().run("--plain --seed 1", input);
    let replies: Vec<&str> = outcome
        .out
        .split("> \n")
        .skip(1)
        .map(|reply| reply.lines().next().unwrap_or_default())
        .collect();
    let expected = [
        "diagonal",
        "too long",
        "Your fleet is placed",
        "You fired at A1",
        "not a cell",
        "off the board",
        "A20 is off the board",
        "\"é5\" is not a cell",
        "No cell was given",
        "already been fired at",
        "not UTF-8",
        "\"[2J\" is not a cell",
        "too long",
        "You fired at B4",
        "",
    ];
    assert!(
        replies.len() == expected.len()
            && replies
                .iter()
                .zip(expected)
                .all(|(reply, words)| reply.contains(words)),
        "{replies:#?}"
    );
    assert_eq!(
        (outcome.status, outcome.out.matches("Captain fired").count()),
        (0, 2)
    );
}

#[test]
fn hot_seat_answers_every_command() {
    let input = "A1-A3\nC1 D1\n[1,4] [3,4]\na4 b4\nD1\nA2\nboard\nrow a\nfleet\nlast\nhint\n\
                 D2\nB4\nD3\nC1\nA4\nD1\nB4\n";
    let outcome = Home::new().run(
        "--plain --hotseat --rules quick --name Ann --name Bo",
        input,
    );
    insta::assert_snapshot!(outcome.out);
}

#[test]
fn hot_seat_prints_no_fleet_unasked() {
    assert!(
        !Home::new()
            .run("--plain --hotseat", "random\nrandom\nA1\nA1\n")
            .out
            .contains(" S ")
    );
}

#[test]
fn a_wrong_config_is_reported_and_the_game_goes_on() {
    let home = Home::new();
    home.write("config.toml", "name = 'Ann'\nlevel = 7\n");
    let outcome = home.run("--plain --rules quick", script(4));
    assert!(
        outcome.err.contains("config.toml: line 2"),
        "{}",
        outcome.err
    );
    assert!(outcome.out.contains("You won") || outcome.out.contains("You lost"));
}

#[test]
fn a_home_that_cannot_be_written_warns_once_and_the_game_goes_on() {
    let home = Home::new();
    home.write("games", "a file where the folder should be");
    let outcome = home.run("--plain --rules quick", script(4));
    assert_eq!(outcome.status, 0);
    assert_eq!(outcome.out.matches("not being saved").count(), 1);
    assert!(outcome.out.contains("You won") || outcome.out.contains("You lost"));
}

/// The output of `commands` after a hit by each side. The cadet hits the Destroyer at H3, and the
/// cell of the player's hit is written as HIT.
fn after_two_hits(commands: &str) -> String {
    let enemy = Home::new()
        .run("--plain --level cadet --seed 11", script(10))
        .out;
    let (before, _) = enemy.split_once(": hit.\nCadet").unwrap();
    let hit = before.rsplit(' ').next().unwrap();
    Home::new()
        .run(
            "--plain --level cadet --seed 11",
            format!("random\n{hit}\n{commands}"),
        )
        .out
        .replace(hit, "HIT")
}

#[test]
fn a_hit_on_your_ship_names_it_on_the_next_line() {
    assert!(after_two_hits("").contains("Cadet fired at H3: hit.\nYour Destroyer was hit.\n"));
}

#[test]
fn hits_lists_those_not_yet_sunk() {
    let out = after_two_hits("hits\n");
    assert!(
        out.contains("Hits on enemy ships not yet sunk: HIT.\n"),
        "{out}"
    );
    assert!(
        out.contains("Hits on your ships afloat: Destroyer at H3.\n"),
        "{out}"
    );
}

#[test]
fn hits_leaves_out_a_ship_that_has_sunk() {
    let input = "A1-A3 C1-D1\nA1-A3 C1-D1\nC1\nB4\nD1\nB3\nA2\nB2\nhits\n";
    let out = Home::new()
        .run("--plain --hotseat --rules quick", input)
        .out;
    assert!(
        out.contains("not yet sunk: A2.\nHits on your ships afloat: none.\n"),
        "{out}"
    );
}

#[test]
fn a_column_is_said_in_words() {
    let out = after_two_hits("column 3\ncolumn 11\n");
    assert!(
        out.contains("Your fleet, column 3: Destroyer at G3; hit on Destroyer at H3;"),
        "{out}"
    );
    assert!(out.contains("Give a column from 1 to 10"), "{out}");
}

#[test]
fn a_full_width_cell_is_read_as_its_plain_form() {
    assert!(
        Home::new()
            .run("--plain", "random\nＢ４\n")
            .out
            .contains("You fired at B4")
    );
}
