//! `battleship bot`: the bot protocol on standard input and output.

use super::Options;
use crate::ai::{Bot, Prior, Shooter};
use crate::game::{Fleet, parse_result_line};
use crate::model::Level;
use crate::runtime::read_line;
use crate::store::Store;
use crate::text::{excerpt, first_word};
use anyhow::{Context, Result, bail};
use std::io::{self, Write};

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let mut bot: Option<Bot> = None;
    let mut input = io::stdin().lock();
    // A line that is too long or is not text is ignored, as an unknown command is.
    for line in std::iter::from_fn(|| read_line(&mut input)).flatten() {
        let (word, rest) = first_word(&line);
        if word == "quit" {
            break;
        }
        let answer = answer(&mut bot, options.level.unwrap_or_default(), word, rest);
        if let Some(answer) =
            answer.with_context(|| format!("the referee said \"{}\"", excerpt(&line)))?
        {
            writeln!(out, "{answer}")?;
            out.flush()?;
        }
    }
    Ok(())
}

fn answer(bot: &mut Option<Bot>, level: Level, word: &str, rest: &str) -> Result<Option<String>> {
    if word == "new" {
        let (seed, source) = rest
            .split_once(char::is_whitespace)
            .context("write new SEED RULES")?;
        let seed = seed
            .parse::<i128>()
            .context("the seed must be a whole number")? as u64;
        let rules = Store::locate()
            .rules(source.trim())
            .map_err(|error| anyhow::anyhow!("{error:#}"))?
            .rules;
        match bot {
            Some(bot) if *bot.rules() == rules => bot.next_game(seed),
            _ => {
                *bot = Some(Bot::new(
                    Shooter::Level(level),
                    Prior::of_bot(level),
                    &rules,
                    seed,
                ))
            }
        }
        return Ok(Some("ready".into()));
    }
    let bot = bot
        .as_mut()
        .context("no game has begun; send new SEED RULES first");
    match word {
        "place" => return Ok(Some(bot?.place().to_string())),
        "shoot" => {
            let bot = bot?;
            let left = bot.chart().cells_left();
            return match rest.parse() {
                Ok(shots) if (1..=left).contains(&shots) => Ok(Some(bot.shoot(shots).to_string())),
                _ => bail!("ask for 1 to {left} shots"),
            };
        }
        "result" => {
            let bot = bot?;
            bot.result(&parse_result_line(rest, bot.rules())?)?;
        }
        "incoming" => bot?.incoming(rest.parse()?)?,
        "reveal" => {
            let bot = bot?;
            bot.reveal(Fleet::parse(rest, bot.rules())?);
        }
        _ => {}
    }
    Ok(None)
}
