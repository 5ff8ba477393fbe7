//! A game's moves as the lines of a file: each result line, and before those of a strike or a
//! torpedo, the weapon with its aim.

use crate::game::{
    Battle, ParseError, Report, Rules, Shot, WeaponUse, parse_result_line, parse_weapon_use,
    result_lines,
};
use crate::language::say;
use crate::model::Game;

pub fn lines(battle: &Battle) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for volley in battle.volleys() {
        // A sonar needs no line for its aim, as its result line has that.
        let aim = volley.weapon.iter().filter(|used| !used.weapon.is_sonar());
        lines.extend(aim.map(WeaponUse::to_string));
        lines.extend(result_lines(battle.shots_of(volley)));
    }
    lines
}

/// The index of a line, and what is wrong with it.
pub struct LogError {
    pub index: usize,
    pub message: String,
}

/// A shot, with the index of its line and the weapon whose report it begins.
struct LoggedShot {
    line: usize,
    weapon: Option<WeaponUse>,
    shot: Shot,
}

/// Plays the lines through the rules.
pub fn replay(lines: &[String], game: &mut Game) -> Result<(), LogError> {
    let entries = read(lines, game.rules())?;
    let shots: Vec<Shot> = entries.iter().map(|it| it.shot.clone()).collect();
    while let Some(first) = entries.get(game.battle.shot_count()) {
        let rest = &shots[game.battle.shot_count()..];
        let length = game.battle.report_length(first.weapon.as_ref(), rest);
        let report = Report {
            weapon: first.weapon.clone(),
            shots: rest[..length.clamp(1, rest.len())].to_vec(),
        };
        game.replay(&report).map_err(|error| LogError {
            index: first.line,
            message: error.to_string(),
        })?;
    }
    let weapons_given = entries.iter().filter(|it| it.weapon.is_some()).count();
    let volleys = game.battle.volleys().iter();
    if volleys.filter(|it| it.weapon.is_some()).count() != weapons_given {
        return Err(LogError {
            index: 0,
            message: say!("file-damage-weapon-in-mid-turn").into(),
        });
    }
    Ok(())
}

fn read(lines: &[String], rules: &Rules) -> Result<Vec<LoggedShot>, LogError> {
    let mut entries: Vec<LoggedShot> = Vec::new();
    let mut aimed: Option<WeaponUse> = None;
    for (line, text) in lines.iter().enumerate() {
        let is_last = line + 1 == lines.len();
        if let Some(Ok(used)) = parse_weapon_use(text, rules)
            && aimed.is_none()
            && !is_last
        {
            aimed = Some(used);
            continue;
        }
        let shots = parse_result_line(text, rules).map_err(|error: ParseError| LogError {
            index: line,
            message: error.to_string(),
        })?;
        for shot in shots {
            entries.push(LoggedShot {
                line,
                weapon: aimed.take().or(shot.sweep()),
                shot,
            });
        }
    }
    Ok(entries)
}
