//! `battleship review`: a finished game's grades, as text or JSON.

use super::{FileArgs, Options, play, write_json};
use crate::ai::{Grade, Review, first_expectation};
use crate::app::Destination;
use crate::game::{BattleKind, Chart, Side};
use crate::language::say;
use crate::model::{Game, Level, Mode, View};
use crate::words;
use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: FileArgs,
    /// Try again the position before this shot
    #[arg(long, value_name = "SHOT", conflicts_with_all = ["json", "expected"])]
    retry: Option<usize>,
    /// Print where the admiral expected your ships, before its first shot
    #[arg(long, conflicts_with = "json")]
    expected: bool,
}

/// The output of `review --json`. Its fields, and those of the types in it, are the JSON's keys.
#[derive(Serialize)]
struct ReviewJson<'a> {
    rules: &'a str,
    winner: usize,
    assisted: bool,
    players: [PlayerJson<'a>; 2],
    shots: Vec<ShotJson>,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a str,
    shots: usize,
    hits: usize,
    accuracy: f64,
    luck: f64,
    luck_shots: f64,
    mistakes: Vec<usize>,
}

#[derive(Serialize)]
struct ShotJson {
    number: usize,
    player: usize,
    shot: String,
    chance: f64,
    best: String,
    best_chance: f64,
    fault: Option<String>,
    win_chance: f64,
}

pub fn run(args: &Args, options: &Options, out: &mut impl Write) -> Result<()> {
    let game = play::stored_game(args.source.file.as_deref())?;
    let winner = game.winner().context(say!("output-game-is-unfinished"))?;
    if let Some(shot) = args.retry {
        let last = game.battle.shot_count();
        ensure!(
            (1..=last).contains(&shot),
            say!("output-no-such-shot", last)
        );
        let game = Box::new(game);
        return play::open(
            options,
            Destination::Retry {
                game,
                shot,
                aim: None,
            },
        );
    }
    if args.expected {
        return write_expected(&game, out);
    }
    let progress = ProgressBar::new(game.battle.volleys().len() as u64);
    let review = Review::of(&game.battle, &game.beliefs(), &|| true, || progress.inc(1));
    progress.finish_and_clear();
    let review = review.context("the review was stopped")?;
    if !args.source.json {
        return Ok(write_text(&View::for_replay(&game), &review, out)?);
    }
    let shots: Vec<ShotJson> = review
        .grades
        .iter()
        .enumerate()
        .map(|(index, grade)| shot_json(index, grade, review.win_chances[index + 1]))
        .collect();
    let json = ReviewJson {
        rules: game.rules().name(),
        winner: winner as usize,
        assisted: game.assisted,
        players: Side::BOTH.map(|side| player_json(&game, &review, side)),
        shots,
    };
    write_json(out, &json)
}

fn write_expected(game: &Game, out: &mut impl Write) -> Result<()> {
    let Mode::Computer(Level::Admiral, belief) = &game.mode else {
        bail!(say!("output-nothing-was-expected"));
    };
    let expected = first_expectation(game.rules(), belief).context("no layout fits those rules")?;
    let map = words::odds_map(&Chart::new(game.rules()), &expected.cells, &[]);
    let fleet = game
        .fleet(Side::One)
        .map(|fleet| fleet.to_string())
        .unwrap_or_default();
    Ok(writeln!(out, "{map}\n{}", say!("output-own-fleet", fleet))?)
}

fn player_json<'a>(game: &'a Game, review: &Review, side: Side) -> PlayerJson<'a> {
    let standing = &review.standings[side];
    let mistakes: Vec<usize> = standing
        .worst_mistakes()
        .iter()
        .map(|index| index + 1)
        .collect();
    PlayerJson {
        name: game.name(side),
        shots: standing.shots,
        hits: standing.hits,
        accuracy: standing.accuracy,
        luck: standing.luck,
        luck_shots: standing.luck_shots,
        mistakes,
    }
}

fn shot_json(index: usize, grade: &Grade, win_chance: f64) -> ShotJson {
    ShotJson {
        number: index + 1,
        player: grade.side as usize,
        shot: grade.shot.to_string(),
        chance: grade.chance(),
        best: grade.best.to_string(),
        best_chance: grade.best_chance(),
        fault: words::mistake(grade),
        win_chance,
    }
}

fn write_text(view: &View, review: &Review, out: &mut impl Write) -> io::Result<()> {
    let one = view.name(Side::One);
    let two = view.name(Side::Two);
    let rules = view.rules().shown_name();
    let players = say!("output-players", one, two, rules);
    writeln!(out, "{players} {}", words::ending(view))?;
    if let Some(course) = words::course(view, &review.win_chances) {
        writeln!(out, "{course}")?;
    }
    for &side in view.battle.shooters() {
        write_standing(view, review, side, out)?;
    }
    let is_race = match view.battle.kind() {
        BattleKind::TwoSided => true,
        BattleKind::Hunt => false,
    };
    if is_race {
        writeln!(
            out,
            "\n{}",
            say!("output-each-shot-with-chance", name = one)
        )?;
    } else {
        writeln!(out, "\n{}", say!("output-each-shot"))?;
    }
    for (number, grade) in (1..).zip(&review.grades) {
        write!(out, "{number:>3}")?;
        if is_race {
            write!(out, " {:>4}", words::percent(review.win_chances[number]))?;
        }
        let shot = words::shot(view, grade.side, &grade.shot);
        write!(out, "  {shot} {}", words::grade(view.rules(), grade))?;
        match words::remarks(grade) {
            Some(remarks) => writeln!(out, " {remarks}")?,
            None => writeln!(out)?,
        }
    }
    Ok(())
}

fn write_standing(
    view: &View,
    review: &Review,
    side: Side,
    out: &mut impl Write,
) -> io::Result<()> {
    let standing = &review.standings[side];
    let record = words::shooting_record(view, side);
    let accuracy = words::accuracy(standing.accuracy);
    let luck = words::luck(standing.luck_shots);
    writeln!(out, "\n{record}, {accuracy}, {luck}.")?;
    for &index in standing.worst_mistakes() {
        let grade = &review.grades[index];
        let mistake = words::mistake(grade).unwrap_or_default();
        let turn = view.battle.turn_numbers()[index];
        let cell = grade.shot.at.to_string();
        let line = say!("output-mistake", number = index + 1, cell, turn, mistake);
        writeln!(out, "  {line}")?;
    }
    Ok(())
}
