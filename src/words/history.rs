//! Past games and the record.

use crate::game::{Grid, Size};
use crate::history::{PairRecord, Record, Stats, Summary};
use crate::scenario::Mission;
use crate::text::{counted, joined};
use jiff::Timestamp;

/// How long before `now` something was, roughly.
pub fn ago(time: Timestamp, now: Timestamp) -> String {
    let minutes = now.duration_since(time).as_mins().max(0) as usize;
    let length = match minutes {
        0 => return "just now".into(),
        1..60 => counted(minutes, "minute"),
        60..1440 => counted(minutes / 60, "hour"),
        _ => counted(minutes / 1440, "day"),
    };
    length + " ago"
}

/// The opponent, the mission, or both players of a hot-seat game.
pub fn players(game: &Summary) -> String {
    let [one, two] = &game.names;
    if game.shares_keyboard() {
        format!("{one} and {two}")
    } else if let Some(mission) = game.mission.as_deref().and_then(Mission::with_id) {
        mission.name.clone()
    } else {
        two.clone()
    }
}

/// `Ann 5, Bo 3`
pub fn pair_record(pair: &PairRecord) -> String {
    let [one, two] = &pair.names;
    format!("{one} {}, {two} {}", pair.wins[0], pair.wins[1])
}

pub fn wins_and_losses(record: Record) -> String {
    format!("{} won, {} lost", record.wins, record.losses)
}

/// The figures that hold whatever the rules, each as a label and a value.
pub fn headlines(stats: &Stats) -> Vec<(&'static str, String)> {
    let verb = if stats.streak < 0 { "lost" } else { "won" };
    let beaten = match stats.levels_beaten.as_slice() {
        [] => "no level yet".into(),
        [_, _, _, _] => "every level".into(),
        levels => joined(levels, ", "),
    };
    let mut lines = vec![
        ("Record", wins_and_losses(stats.record)),
        (
            "Streak",
            format!(
                "{} {verb}, best {}",
                stats.streak.abs(),
                stats.longest_streak
            ),
        ),
        ("Beaten", beaten),
    ];
    if !stats.assisted.is_empty() {
        lines.push(("Assisted", wins_and_losses(stats.assisted)));
    }
    if stats.abandoned > 0 {
        lines.push(("Abandoned", stats.abandoned.to_string()));
    }
    if stats.hotseat > 0 {
        lines.push(("At one keyboard", stats.hotseat.to_string()));
    }
    let progress = &stats.progress;
    let stars = 3 * Mission::all().len();
    lines.extend([
        (
            "Dailies",
            format!(
                "{} done, {} made par",
                progress.dailies_sunk, progress.dailies_at_par
            ),
        ),
        (
            "Days in a row",
            format!(
                "{}, best {}",
                progress.daily_streak, progress.longest_daily_streak
            ),
        ),
        (
            "Missions",
            format!(
                "{} won, {} of {stars} stars",
                progress.missions_won, progress.stars
            ),
        ),
        ("Training", format!("{} solved", progress.positions_solved)),
    ]);
    lines
}

/// The figures for the one set of rules that is shown.
pub fn figures_under_rules(stats: &Stats) -> Vec<(&'static str, String)> {
    let mut lines: Vec<(&str, String)> = Vec::new();
    lines.extend(
        stats
            .rank
            .iter()
            .map(|rank| ("Rank", rank.level.to_string())),
    );
    lines.extend(
        stats
            .games_until_rank
            .map(|games| ("Rank", format!("in {}", counted(games, "more game")))),
    );
    lines.extend(
        stats
            .best_game
            .iter()
            .map(|best| ("Best win", counted(best.shots, "shot"))),
    );
    lines
}

/// A board with the percent of games for each cell. `None` if there are no cells.
pub fn heat_map(title: &str, shares: &[Vec<f64>]) -> Option<String> {
    let size = Size::new(shares.first()?.len(), shares.len())?;
    let grid = Grid::from_fn(size, |at| {
        shares[at.row()]
            .get(at.column())
            .copied()
            .unwrap_or_default()
    });
    let map = grid.render(3, |_, share| format!("{:.0}", share * 100.0));
    Some(format!("{title}, in percent of games:\n{map}"))
}
