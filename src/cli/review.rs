//! `battleship review`: a finished game's grades, as text or JSON.

use super::{FileArgs, play, write_json};
use crate::ai::{Review, Standing};
use crate::app::narrate;
use crate::game::Side;
use crate::model::Game;
use anyhow::{Context, Result};
use indicatif::ProgressBar;
use serde_json::json;
use std::io::{self, Write};

pub fn run(args: &FileArgs, out: &mut impl Write) -> Result<()> {
    let game = play::stored_game(args.file.as_deref())?;
    let winner = game.winner().context(
        "that game is not finished, and grades would be hints; finish it, or use replay",
    )?;
    let progress = ProgressBar::new(game.battle.volleys().len() as u64);
    let review = Review::of(&game.battle, || {
        progress.inc(1);
        true
    });
    progress.finish_and_clear();
    let review = review.context("the review was stopped")?;
    if !args.json {
        return Ok(write_text(&game, &review, out)?);
    }
    let players = Side::BOTH.map(|side| {
        let Standing { shots, hits, accuracy, luck } = review.standings[side];
        let mistakes: Vec<usize> = review.mistakes(side).iter().map(|index| index + 1).collect();
        json!({ "name": game.name(side), "shots": shots, "hits": hits, "accuracy": accuracy, "luck": luck, "mistakes": mistakes })
    });
    let shots = (1..).zip(&review.grades).map(|(number, grade): (usize, _)| {
        json!({
            "number": number, "player": grade.side as usize, "shot": grade.shot.to_string(), "chance": grade.chance(),
            "best": grade.best.to_string(), "best_chance": grade.best_chance(), "fault": grade.fault,
        })
    });
    let shots: Vec<serde_json::Value> = shots.collect();
    write_json(
        out,
        &json!({ "rules": game.rules().name(), "winner": winner as usize, "assisted": game.assisted, "players": players, "shots": shots }),
    )
}

fn write_text(game: &Game, review: &Review, out: &mut impl Write) -> io::Result<()> {
    let mut hits = [0, 0];
    writeln!(
        out,
        "{} against {}, {}. The race is in hits.\n",
        game.name(Side::One),
        game.name(Side::Two),
        game.rules().name()
    )?;
    for (number, grade) in (1..).zip(&review.grades) {
        hits[grade.side as usize] += usize::from(grade.shot.is_hit());
        let race = format!("{}-{}", hits[0], hits[1]);
        writeln!(
            out,
            "{number:>3} {race:>5}  {} {}",
            narrate::shot(game, grade.side, &grade.shot),
            narrate::grade(grade)
        )?;
    }
    writeln!(out, "\n{}", narrate::ending(game))?;
    for side in Side::BOTH {
        let Standing { accuracy, luck, .. } = review.standings[side];
        writeln!(
            out,
            "\n{}: {}, accuracy {accuracy:.1}, luck {luck:+.1}.",
            narrate::subject(game, side),
            narrate::tally(game.battle.chart(side))
        )?;
        for (index, grade) in review
            .mistakes(side)
            .into_iter()
            .map(|index| (index, &review.grades[index]))
        {
            writeln!(
                out,
                "  Shot {} at {}: {}.",
                index + 1,
                grade.shot.at,
                grade.fault.as_deref().unwrap_or_default()
            )?;
        }
    }
    Ok(())
}
