//! A server's lobby, its games and its ratings.

use super::rules::named_rules;
use crate::club::{
    Activity, Attendance, ChallengeResult, Club, Conditions, Contest, GameRecord, Leader, Listing,
    Partner, Presence, Rating, Score, Seek, Visitor, shown_player_name, shown_rules_name,
};
use crate::game::{Rules, Side};
use crate::language::say;
use crate::model::{HuntUnit, Meeting, PeerState, Schedule, TimeControl, View};
use crate::text::{capitalised, strip_and_shorten, with_commas};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use std::time::Duration;

/// `Classic, rated, fast clock`
pub fn conditions(conditions: &Conditions) -> String {
    let rated = conditions.is_rated.then(|| say!("server-label-rated"));
    let clock = match conditions.clock {
        TimeControl::Fast => Some(say!("server-label-fast-clock")),
        TimeControl::Normal => None,
        TimeControl::Slow => Some(say!("server-label-slow-clock")),
        TimeControl::Untimed => Some(say!("server-label-no-clock")),
    };
    with_commas(
        [conditions.rules.shown_name()]
            .into_iter()
            .chain(rated)
            .chain(clock),
    )
}

/// All that someone should know before they agree to a game.
pub fn conditions_in_full(rules: &Rules, is_rated: bool, timing: &str) -> String {
    let rated = if is_rated {
        say!("server-game-is-rated")
    } else {
        say!("server-game-is-not-rated")
    };
    let terms = format!("{} {rated} {timing}", named_rules(rules));
    if rules.is_preset() {
        terms
    } else {
        format!("{} {terms}", say!("server-own-rules"))
    }
}

pub fn time_control(clock: TimeControl) -> &'static str {
    match clock {
        TimeControl::Fast => say!("server-clock-is-fast"),
        TimeControl::Normal => say!("server-clock-is-normal"),
        TimeControl::Slow => say!("server-clock-is-slow"),
        TimeControl::Untimed => say!("server-clock-is-none"),
    }
}

/// The value of a row that chooses the clock.
pub fn time_control_name(clock: TimeControl) -> &'static str {
    match clock {
        TimeControl::Fast => say!("server-clock-fast"),
        TimeControl::Normal => say!("server-clock-normal"),
        TimeControl::Slow => say!("server-clock-slow"),
        TimeControl::Untimed => say!("server-clock-none"),
    }
}

pub fn seeking(seek: &Seek) -> String {
    let rules = seek.conditions.rules.shown_name();
    match &seek.partner {
        Partner::Anyone => say!("server-waiting-for-anyone", rules),
        Partner::Tournament(name) => say!("server-waiting-in-tournament", tournament = name),
        Partner::Person(name) => say!(
            "server-waiting-for-person",
            name,
            conditions = conditions(&seek.conditions)
        ),
    }
}

/// `Challenge from Ann: Classic`
pub fn offer(offer: &Seek) -> String {
    say!(
        "server-challenge-from",
        name = offer.challenger(),
        conditions = conditions(&offer.conditions)
    )
}

/// `Bo sank your Classic fleet in 41 shots (par 38).`
pub fn challenge_result(hunt: &ChallengeResult) -> String {
    let name = shown_player_name(&hunt.hunter);
    let rules = shown_rules_name(&hunt.rules);
    let count = hunt.score.turns;
    let unit = match hunt.score.unit {
        HuntUnit::Shot => "shot",
        HuntUnit::Turn => "turn",
    };
    match (hunt.sank_all, hunt.score.par) {
        (true, None) => say!("server-hunter-sank", name, rules, count, unit),
        (true, Some(par)) => say!("server-hunter-sank-with-par", name, rules, count, unit, par),
        (false, None) => say!("server-hunter-gave-up", name, rules, count, unit),
        (false, Some(par)) => say!(
            "server-hunter-gave-up-with-par",
            name,
            rules,
            count,
            unit,
            par
        ),
    }
}

/// What the menu says beside the way to the lobby.
pub fn lobby_state(visitor: &Visitor, attendance: &Attendance) -> String {
    match attendance.people_count {
        _ if visitor.seek.is_some() => say!("server-state-waiting").into(),
        _ if visitor.hunts.iter().any(|hunt| hunt.is_new) => say!("server-state-news").into(),
        0 | 1 => String::new(),
        count => say!("server-state-others-here", count = count - 1),
    }
}

/// `Here now: Ann, Bo and 3 more.`
pub fn who_is_here(visitor: &Visitor, attendance: &Attendance) -> String {
    const MAX_NAMED: usize = 3;
    let others = attendance
        .people
        .iter()
        .filter(|it| it.name != visitor.name);
    let names: Vec<&str> = others.take(MAX_NAMED).map(|it| it.name.as_str()).collect();
    match attendance.people_count.saturating_sub(1 + names.len()) {
        _ if names.is_empty() => say!("server-nobody-else-here").into(),
        0 => say!("server-here-now", names = with_commas(names)),
        more => say!(
            "server-here-now-and-more",
            names = with_commas(names),
            count = more
        ),
    }
}

pub fn activity(person: &Presence) -> String {
    match (&person.activity, person.is_bot) {
        (Activity::Queueing(wanted), _) => {
            say!("server-activity-wants", rules = wanted.rules.shown_name())
        }
        (Activity::Free, false) => String::new(),
        (Activity::Free, true) => say!("server-activity-bot").into(),
        (Activity::Playing, false) => say!("server-activity-playing").into(),
        (Activity::Playing, true) => say!("server-activity-bot-playing").into(),
    }
}

/// A listed game's players and its terms.
pub fn listing(game: &Listing) -> (String, String) {
    let [one, two] = game.names.each_ref().map(|name| shown_player_name(name));
    let mut terms = vec![shown_rules_name(&game.rules)];
    terms.extend(game.is_rated.then(|| say!("server-label-rated").into()));
    (say!("server-versus", one, two), with_commas(terms))
}

/// `A rated game against Bo (1620).`
pub fn pairing(view: &View, peer: &PeerState) -> String {
    if let Some(meeting) = peer.meeting {
        return first_meeting(meeting, view, peer);
    }
    let name = shown_player_name(view.name(Side::Two));
    let by_post = view.schedule == Schedule::ByPost;
    let rating = view
        .ratings
        .map(|ratings| format!("{:.0}", ratings[Side::Two]));
    let game = match (rating, view.tournament()) {
        (Some(rating), None) => say!("server-rated-pairing", name, by_post, rating),
        (Some(rating), Some(tournament)) => say!(
            "server-rated-pairing-in-tournament",
            name,
            by_post,
            rating,
            tournament
        ),
        (None, None) => say!("server-unrated-pairing", name, by_post),
        (None, Some(tournament)) => say!(
            "server-unrated-pairing-in-tournament",
            name,
            by_post,
            tournament
        ),
    };
    if view.rules().is_preset() {
        return game;
    }
    let warning = say!("server-placing-accepts-own-rules");
    format!("{game} {warning} {}", named_rules(view.rules()))
}

fn first_meeting(meeting: Meeting, view: &View, peer: &PeerState) -> String {
    let name = view.name(Side::Two);
    match meeting {
        Meeting::OfferToAnyone => say!("server-pairing-with-anyone").into(),
        Meeting::YourInvitation => {
            say!("server-pairing-by-your-invitation", name)
        }
        Meeting::TheirInvitation => {
            let rules = named_rules(view.rules());
            let clock = peer.clock.map_or("", time_control);
            let game = say!("server-pairing-by-their-invitation", name);
            format!("{game} {rules} {clock}")
        }
    }
}

/// `Ratings: You 1662 (+162), Bo 1338 (-162).`
pub fn new_ratings(view: &View) -> Option<String> {
    let (old, new) = view.ratings.zip(view.new_ratings)?;
    let [one, two] = Side::BOTH.map(|side| {
        let rating = new[side].round();
        let change = rating - old[side].round();
        say!(
            "server-new-rating",
            name = shown_player_name(view.name(side)),
            you = view.you() == Some(side),
            rating = rating.to_string(),
            change = format!("{change:+}")
        )
    });
    Some(say!("server-new-ratings", one, two))
}

/// `1:29`
pub fn clock(time_left: Duration) -> String {
    let seconds = time_left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `Bartholomew's time 1:29`, and the same in fewer words: `Theirs 1:29`.
pub fn running_clock(view: &View, side: Side, time_left: Duration) -> [String; 2] {
    const MAX_NAME_CHARS: usize = 6;
    let time = clock(time_left);
    let name = view.name(side);
    let you = view.you() == Some(side);
    let short = match view.you() {
        Some(_) => say!("server-time-left-short", you, time),
        None => format!("{} {time}", strip_and_shorten(name, MAX_NAME_CHARS)),
    };
    [say!("server-time-left", name, you, time), short]
}

pub fn contest(contest: &Contest, today: Date) -> String {
    match contest {
        Contest::Rating(preset) => shown_rules_name(&capitalised(preset)),
        Contest::Daily(date) if *date == today => say!("server-todays-fleet").into(),
        Contest::Daily(date) => say!(
            "server-fleet-of-date",
            weekday = date.weekday().to_monday_one_offset(),
            day = date.day(),
            month = date.month(),
            year = date.year()
        ),
    }
}

/// A rating, such as `1662`, or `1662?` while it is provisional.
pub fn rating(rating: Rating) -> String {
    let mark = if rating.provisional { "?" } else { "" };
    format!("{}{mark}", rating.points.round())
}

pub fn score(score: Score) -> String {
    match score {
        Score::Rating { rating, games } => {
            format!(
                "{:5} {:>10}",
                self::rating(rating),
                say!("server-games-played", count = games)
            )
        }
        Score::Daily { shots, par } => {
            let over_par = i64::from(shots) - i64::from(par);
            format!(
                "{over_par:+3}  {}",
                say!("server-daily-score", count = shots, par)
            )
        }
    }
}

/// Explains the mark on a provisional rating, if any of these has one.
pub fn provisional_note(leaders: &[Leader]) -> Option<&'static str> {
    let is_provisional = |leader: &Leader| matches!(leader.score, Score::Rating { rating, .. } if rating.provisional);
    let note = say!("server-provisional-note");
    leaders.iter().any(is_provisional).then_some(note)
}

pub fn recovery_code(code: &str) -> String {
    format!(
        "{} {}\n{code}",
        say!("server-recovery-code-use"),
        say!("server-recovery-code-is")
    )
}

pub fn way_back(return_code: &str) -> String {
    say!("server-way-back", code = return_code)
}

/// `2027-01-31 18:00`, in this machine's time zone.
pub fn local_time(time: Timestamp) -> String {
    let local = time.to_zoned_datetime(TimeZone::system());
    say!(
        "time-date-and-hour",
        date = local.date(),
        hour = local.strftime("%H:%M").to_string()
    )
}

/// The club's name and its message of the day, where it has them.
pub fn club(club: &Club) -> impl Iterator<Item = String> {
    club.name.iter().chain(&club.message_of_the_day).cloned()
}

/// `Classic, rated, in Cup`
pub fn kind_of_game(record: &GameRecord) -> String {
    let mut parts = vec![shown_rules_name(&capitalised(&record.rules))];
    parts.extend(record.rated.then(|| say!("server-label-rated").into()));
    parts.extend(
        record
            .tournament
            .iter()
            .map(|tournament| say!("server-label-in-tournament", tournament)),
    );
    parts.extend(record.void.then(|| say!("server-label-void").into()));
    with_commas(parts)
}

/// A length of time as a count of the unit that suits it. A message chooses its words by both.
pub(super) fn count_and_unit(span: Duration) -> (u64, &'static str) {
    let minutes = span.as_secs().div_ceil(60);
    match minutes {
        0..=120 => (minutes, "minute"),
        121..=2160 => ((minutes + 30) / 60, "hour"),
        _ => ((minutes + 720) / 1440, "day"),
    }
}
