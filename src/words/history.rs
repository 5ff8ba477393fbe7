//! Past games and the record.

use crate::game::{Grid, Rules, Size};
use crate::history::{PairRecord, Record, Stats, Summary};
use crate::language::say;
use crate::model::{Level, shown_local_name};
use crate::scenario::Mission;
use crate::text::with_commas;
use jiff::Timestamp;
use strum::VariantArray;

/// `key` is a level's, or `network`.
pub fn opponent_called(key: &str) -> &'static str {
    let level = Level::VARIANTS.iter().find(|level| level.key() == key);
    level.map_or(say!("statistics-network-opponent"), |level| {
        level.shown_name()
    })
}

/// How long before `now` something was, roughly.
pub fn ago(time: Timestamp, now: Timestamp) -> String {
    let minutes = now.duration_since(time).as_mins().max(0) as usize;
    match minutes {
        0 => say!("history-just-now").into(),
        1..60 => say!("history-minutes-ago", minutes),
        60..1440 => say!("history-hours-ago", hours = minutes / 60),
        _ => say!("history-days-ago", days = minutes / 1440),
    }
}

/// The opponent, the mission, or both players of a hot-seat game.
pub fn players(game: &Summary) -> String {
    if game.shares_keyboard() {
        let [one, two] = game.names.each_ref().map(|name| shown_local_name(name));
        say!("history-both-players", one, two)
    } else if let Some(mission) = game.mission.as_deref().and_then(Mission::with_id) {
        mission.shown_name().into()
    } else {
        game.shown_opponent()
    }
}

/// The name to show for rules of which only the stored name is at hand.
pub fn rules_called(name: &str) -> String {
    let preset = Rules::preset(name);
    let mut built_in = preset
        .iter()
        .chain(Mission::all().iter().map(Mission::rules));
    let rules = built_in.find(|rules| rules.name() == name);
    rules.map_or(name, Rules::shown_name).into()
}

/// `Ann 5, Bo 3`
pub fn pair_record(pair: &PairRecord) -> String {
    let [one, two] = pair.names.each_ref().map(|name| shown_local_name(name));
    say!(
        "history-pair-record",
        one,
        two,
        wins_of_one = pair.wins[0],
        wins_of_two = pair.wins[1]
    )
}

pub fn wins_and_losses(record: Record) -> String {
    say!(
        "history-wins-and-losses",
        wins = record.wins,
        losses = record.losses
    )
}

/// The figures that hold whatever the rules, each as a label and a value.
pub fn headlines(stats: &Stats) -> Vec<(&'static str, String)> {
    let games = stats.streak.abs();
    let best = stats.longest_streak;
    let streak = if stats.streak < 0 {
        say!("history-losing-streak", games, best)
    } else {
        say!("history-winning-streak", games, best)
    };
    let beaten = match stats.levels_beaten.as_slice() {
        [] => say!("history-no-level-beaten").into(),
        [_, _, _, _] => say!("history-every-level-beaten").into(),
        levels => with_commas(levels.iter().map(|level| level.shown_name())),
    };
    let mut lines = vec![
        (say!("history-label-record"), wins_and_losses(stats.record)),
        (say!("history-label-streak"), streak),
        (say!("history-label-beaten"), beaten),
    ];
    if !stats.assisted.is_empty() {
        lines.push((
            say!("history-label-assisted"),
            wins_and_losses(stats.assisted),
        ));
    }
    if stats.abandoned > 0 {
        lines.push((say!("history-label-abandoned"), stats.abandoned.to_string()));
    }
    if stats.hotseat > 0 {
        lines.push((
            say!("history-label-one-keyboard"),
            stats.hotseat.to_string(),
        ));
    }
    let progress = &stats.progress;
    let stars = 3 * Mission::all().len();
    lines.extend([
        (
            say!("history-label-dailies"),
            say!(
                "history-dailies-done",
                done = progress.dailies_sunk,
                at_par = progress.dailies_at_par
            ),
        ),
        (
            say!("history-label-days-in-a-row"),
            say!(
                "history-daily-streak",
                days = progress.daily_streak,
                best = progress.longest_daily_streak
            ),
        ),
        (
            say!("history-label-missions"),
            say!(
                "history-missions-won",
                won = progress.missions_won,
                stars = progress.stars,
                total = stars
            ),
        ),
        (
            say!("history-label-training"),
            say!(
                "history-positions-solved",
                solved = progress.positions_solved
            ),
        ),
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
            .map(|rank| (say!("history-label-rank"), rank.level.shown_name().into())),
    );
    lines.extend(stats.games_until_rank.map(|games| {
        (
            say!("history-label-rank"),
            say!("history-games-until-rank", games),
        )
    }));
    lines.extend(stats.best_game.iter().map(|best| {
        (
            say!("history-label-best-win"),
            say!("history-shots", shots = best.shots),
        )
    }));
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
    Some(format!("{}\n{map}", say!("history-heat-map", title)))
}
