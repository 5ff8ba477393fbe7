//! Past games and the record.

use crate::history::{PairRecord, Rank, Record, Stats, Summary};
use crate::scenario::Mission;
use crate::text::counted;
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

/// The main figures, each as a label and a value.
pub fn headlines(stats: &Stats) -> Vec<(&'static str, String)> {
    let verb = if stats.streak < 0 { "lost" } else { "won" };
    let streak = format!(
        "{} {verb}, best {}",
        stats.streak.abs(),
        stats.longest_streak
    );
    let mut lines = vec![
        ("Record", wins_and_losses(stats.record)),
        ("Streak", streak),
    ];
    if let Some(rank) = &stats.rank {
        lines.push(("Rank", self::rank(rank)));
    }
    if let Some(best) = &stats.best_game {
        lines.push((
            "Best game",
            format!("{} shots, {}", best.shots, best.opponent),
        ));
    }
    if !stats.assisted.is_empty() {
        lines.push(("Assisted", wins_and_losses(stats.assisted)));
    }
    if stats.abandoned > 0 {
        lines.push(("Abandoned", stats.abandoned.to_string()));
    }
    if stats.hotseat > 0 {
        lines.push(("Hot-seat", stats.hotseat.to_string()));
    }
    lines
}

pub fn rank(rank: &Rank) -> String {
    format!("{}, {:.0} shots", rank.level, rank.shots_to_win)
}
