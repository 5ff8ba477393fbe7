//! The processor time of the coach's work, on all cores together.

use crate::support::*;
use battleship::game::{Board, Coord, Fleet, Rules};
use std::time::Duration;

const LARGE_BOARD: &str = "width = 26\nheight = 26\n";
const SEEDS: [u64; 3] = [1, 2, 3];

/// The processor time of the child processes that have ended. Linux counts it in hundredths of a
/// second.
fn time_of_children() -> Duration {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
    let (_, after_name) = stat.rsplit_once(") ").unwrap();
    let user_and_system = after_name.split(' ').skip(13).take(2);
    let ticks = user_and_system.map(|field| field.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

fn milliseconds(home: &Home, arguments: &str, input: &str) -> u128 {
    let before = time_of_children();
    let finished = home.run(arguments, input);
    assert_eq!(finished.status, 0, "{}", finished.err);
    (time_of_children() - before).as_millis()
}

fn ships(lengths: impl IntoIterator<Item = usize>) -> String {
    let ship = |length: usize| format!("[[ships]]\nname = 'Ship {length}'\nlength = {length}\n");
    lengths.into_iter().map(ship).collect()
}

fn large_rules() -> String {
    LARGE_BOARD.to_owned() + &ships([5, 4, 3, 3, 2])
}

/// Every cell once, with no two in a row near each other.
fn scattered(side: u8) -> Vec<String> {
    let cells = cells(side);
    let picked = |index: usize| cells[index * 37 % cells.len()].clone();
    (0..cells.len()).map(picked).collect()
}

/// Plays a game to its end and never follows up a hit, which leaves the hardest positions to grade.
fn play_badly(home: &Home, arguments: &str, side: u8) {
    let mut game = home.spawn(&format!("--plain {arguments}"));
    let mut cells = scattered(side).into_iter();
    let is_result = |text: &str| text.contains("You won") || text.contains("You lost");
    game.send("random\n");
    for prompt in 1.. {
        let question = game.output.until(|seen| {
            let text = seen.text();
            let mut pieces = text.split("> ").skip(prompt);
            let question = pieces.next()?.to_owned();
            (pieces.next().is_some() || is_result(&question)).then_some(question)
        });
        if is_result(&question) {
            break;
        }
        let salvo = question.rsplit_once("Your salvo of ");
        let shots = salvo.map_or(1, |(_, shots)| shots.parse().unwrap());
        let volley: Vec<String> = cells.by_ref().take(shots).collect();
        game.send(&format!("{}\n", volley.join(" ")));
    }
    game.finish();
}

fn review_time(rules: &str, side: u8, level: &str, seed: u64) -> u128 {
    let home = Home::new();
    home.write("large.toml", large_rules());
    let arguments = format!("--rules {rules} --level {level} --seed {seed}");
    play_badly(&home, &arguments, side);
    milliseconds(&home, "review", "")
}

pub fn reviews() {
    for rules in Rules::presets() {
        let name = rules.name();
        let side = rules.size().width() as u8;
        let times = ["cadet", "admiral"]
            .into_iter()
            .flat_map(|level| SEEDS.map(|seed| review_time(name, side, level, seed)));
        println!("review under {name}: at most {} ms", times.max().unwrap());
    }
    let large = review_time("large.toml", 26, "admiral", 1);
    println!("review of a game on 26x26: {large} ms");
}

/// Rules with thirty ships, from `longest` cells down, on the largest board.
fn crowded_rules(longest: usize, touching: bool) -> String {
    let ships = ships((1..=longest).rev().cycle().take(30));
    format!("{LARGE_BOARD}touching = {touching}\nturn = 'salvo'\nsinking = 'name'\n{ships}")
}

pub fn crowded() {
    for (longest, touching) in [(24, true), (10, true), (5, false)] {
        let home = Home::new();
        let text = crowded_rules(longest, touching);
        home.write("crowded.toml", &text);
        let rules = Rules::from_toml(&text, "crowded").unwrap();
        let mut board = Board::with_fleet(&Fleet::random(&rules, 1));
        let mut position = String::new();
        let mut slowest = 0;
        for cells in scattered(26).chunks(100) {
            slowest = slowest.max(milliseconds(&home, "odds --rules crowded.toml", &position));
            for cell in cells {
                if let Ok(shot) = board.fire(cell.parse::<Coord>().unwrap()) {
                    position += &format!("{shot}\n");
                }
            }
        }
        let hint = milliseconds(&home, "--plain --rules crowded.toml", "random\nhint\n");
        println!(
            "30 ships of up to {longest} cells: odds at most {slowest} ms; a salvo's hint {hint} ms"
        );
    }
}

/// The largest of everything that a rules file may ask for.
fn extreme_rules(keys: &str, has_weapons: bool) -> String {
    let mut rules = format!("{LARGE_BOARD}{keys}\nturn = 'salvo'\nsalvo = 30\nland = ['M1-M6']\n");
    for ship in 0..30 {
        let shape = ["#### #..# #...", "##### .#... .##..", "###.. ..###"][ship % 3];
        rules += &format!("[[ships]]\nname = 'Ship {ship}'\nshape = '{shape}'\n");
    }
    for (index, kind) in ["strike", "sonar"]
        .repeat(3)
        .iter()
        .enumerate()
        .filter(|_| has_weapons)
    {
        let pattern = "####### ".repeat(7);
        rules += &format!("[[weapons]]\nname = 'Gun {index}'\nkind = '{kind}'\n");
        rules += &format!("pattern = '{pattern}'\nuses = 2\n");
    }
    rules
}

pub fn extremes() {
    for (keys, has_weapons) in [
        ("report = 'totals'", false),
        ("report = 'totals'\nsinking = 'silent'", false),
        ("sinking = 'silent'", true),
        ("report = 'ship'\ntouching = false", true),
    ] {
        let home = Home::new();
        home.write("extreme.toml", extreme_rules(keys, has_weapons));
        let arguments = "arena admiral --rules extreme.toml --games 1 --threads 1 --json";
        let admiral = &home.run(arguments, "").json()["players"][0];
        let mean = admiral["mean_move_ms"].as_f64().unwrap();
        let longest = admiral["longest_move_ms"].as_f64().unwrap();
        let keys = keys.replace('\n', ", ");
        println!("30 shapes with {keys}: the admiral's move {mean:.0} ms, at most {longest:.0} ms");
    }
}

pub fn history() {
    let home = Home::new();
    home.write("large.toml", large_rules());
    let arguments = "--rules large.toml --level admiral";
    for seed in 0..40 {
        let shots = scattered(26)[..20].join("\n");
        let input = format!("random\n{shots}\nresign\n");
        home.run(&format!("--plain --rules large.toml --seed {seed}"), input);
    }
    let first_shot = milliseconds(&home, &format!("--plain {arguments}"), "random\nA1\n");
    let stats = milliseconds(&home, "stats --rules large.toml", "");
    println!(
        "26x26 with 40 games: launch to the admiral's first shot {first_shot} ms; stats {stats} ms"
    );

    let home = Home::new();
    for seed in 0..40 {
        play_badly(&home, &format!("--seed {seed}"), 10);
    }
    let stats = milliseconds(&home, "stats", "");
    println!("classic with 40 games: stats {stats} ms");
}
