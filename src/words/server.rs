//! A server's lobby, its games and its ratings.

use super::game::{possessive, subject};
use super::hunt::hunt_score;
use super::rules::named_rules;
use crate::club::{
    Activity, Attendance, ChallengeResult, Club, Conditions, Contest, GameRecord, Leader, Listing,
    Partner, Presence, Rating, Score, Seek, Visitor,
};
use crate::game::{Rules, Side};
use crate::language::say;
use crate::model::{Meeting, PeerState, Schedule, TimeControl, View};
use crate::text::{capitalised, counted, joined, strip_and_shorten};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use std::time::Duration;

/// `Classic, rated, fast clock`
pub fn conditions(conditions: &Conditions) -> String {
    let mut parts = vec![conditions.rules.name().to_owned()];
    parts.extend(conditions.is_rated.then(|| "rated".into()));
    match conditions.clock {
        TimeControl::Normal => {}
        TimeControl::Untimed => parts.push("no clock".into()),
        clock => parts.push(format!("{clock} clock")),
    }
    parts.join(", ")
}

/// All that someone should know before they agree to a game.
pub fn conditions_in_full(rules: &Rules, is_rated: bool, timing: &str) -> String {
    let own = if rules.is_preset() {
        ""
    } else {
        "These are a player's own rules. "
    };
    let rated = if is_rated {
        "It is rated."
    } else {
        "It is not rated."
    };
    format!("{own}{} {rated} {timing}", named_rules(rules))
}

pub fn time_control(clock: TimeControl) -> &'static str {
    match clock {
        TimeControl::Fast => "The clock is fast: 30 seconds a turn.",
        TimeControl::Normal => "The clock is the normal one.",
        TimeControl::Slow => "The clock is slow: 5 minutes a turn.",
        TimeControl::Untimed => "There is no clock.",
    }
}

pub fn seeking(seek: &Seek) -> String {
    let rules = seek.conditions.rules.name();
    match &seek.partner {
        Partner::Anyone => format!("Waiting for an opponent in a rated game of {rules}."),
        Partner::Tournament(name) => format!("Waiting for your next opponent in {name}."),
        Partner::Person(name) => format!(
            "Waiting for {name} to accept a game of {}.",
            conditions(&seek.conditions)
        ),
    }
}

/// `Challenge from Ann: Classic`
pub fn offer(offer: &Seek) -> String {
    format!(
        "Challenge from {}: {}",
        offer.challenger(),
        conditions(&offer.conditions)
    )
}

/// `Bo sank your Classic fleet in 41 shots (par 38).`
pub fn challenge_result(hunt: &ChallengeResult) -> String {
    let ChallengeResult { hunter, rules, .. } = hunt;
    let score = hunt_score(hunt.score);
    if hunt.sank_all {
        format!("{hunter} sank your {rules} fleet in {score}.")
    } else {
        format!("{hunter} gave up on your {rules} fleet after {score}.")
    }
}

/// What the menu says beside the way to the lobby.
pub fn lobby_state(visitor: &Visitor, attendance: &Attendance) -> String {
    match attendance.people_count {
        _ if visitor.seek.is_some() => "waiting".into(),
        _ if visitor.hunts.iter().any(|hunt| hunt.is_new) => "news".into(),
        0 | 1 => String::new(),
        count => format!("{} here", count - 1),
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
        _ if names.is_empty() => "Nobody else is here just now.".into(),
        0 => format!("Here now: {}.", joined(names, ", ")),
        more => format!("Here now: {} and {more} more.", joined(names, ", ")),
    }
}

pub fn activity(person: &Presence) -> String {
    match (&person.activity, person.is_bot) {
        (Activity::Queueing(wanted), _) => format!("wants {}", wanted.rules.name()),
        (Activity::Free, false) => String::new(),
        (Activity::Free, true) => "bot".into(),
        (Activity::Playing, false) => "playing".into(),
        (Activity::Playing, true) => "bot, playing".into(),
    }
}

/// The players, and the terms.
pub fn listing(game: &Listing) -> (String, String) {
    let [one, two] = &game.names;
    let rated = if game.is_rated { ", rated" } else { "" };
    (format!("{one} v {two}"), game.rules.clone() + rated)
}

/// `A rated game against Bo (1620).`
pub fn pairing(view: &View, peer: &PeerState) -> String {
    let name = view.name(Side::Two);
    let by_post = match view.schedule {
        Schedule::Live => "",
        Schedule::ByPost => " by post",
    };
    let within = view
        .tournament()
        .map_or(String::new(), |tournament| format!(", in {tournament}"));
    if let Some(meeting) = peer.meeting {
        return first_meeting(meeting, view, peer);
    }
    let game = match view.ratings.map(|ratings| ratings[Side::Two]) {
        Some(theirs) => format!("A rated game{by_post} against {name} ({theirs:.0}){within}."),
        None => format!("An unrated game{by_post} against {name}{within}."),
    };
    if view.rules().is_preset() {
        return game;
    }
    let rules = named_rules(view.rules());
    format!("{game} It has a player's own rules, and placing your fleet accepts them. {rules}")
}

fn first_meeting(meeting: Meeting, view: &View, peer: &PeerState) -> String {
    let name = view.name(Side::Two);
    match meeting {
        Meeting::OfferToAnyone => "A rated game by post, for whoever comes next.".into(),
        Meeting::YourInvitation => {
            format!("An unrated game against {name}, who has opened your invitation.")
        }
        Meeting::TheirInvitation => {
            let rules = named_rules(view.rules());
            let clock = peer.clock.map_or("", time_control);
            format!("An unrated game against {name}, who has invited you. {rules} {clock}")
        }
    }
}

/// `Ratings: You 1662 (+162), Bo 1338 (-162).`
pub fn new_ratings(view: &View) -> Option<String> {
    let (old, new) = view.ratings.zip(view.new_ratings)?;
    let [one, two] = Side::BOTH.map(|side| {
        let rating = new[side].round();
        let change = rating - old[side].round();
        format!("{} {rating} ({change:+})", subject(view, side))
    });
    Some(format!("Ratings: {one}, {two}."))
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
    let whose = match view.you() {
        Some(you) if you == side => "Yours".into(),
        Some(_) => "Theirs".into(),
        None => strip_and_shorten(view.name(side), MAX_NAME_CHARS),
    };
    [
        format!("{} time {time}", possessive(view, side)),
        format!("{whose} {time}"),
    ]
}

pub fn contest(contest: &Contest, today: Date) -> String {
    match contest {
        Contest::Rating(preset) => capitalised(preset),
        Contest::Daily(date) if *date == today => "Today's fleet".into(),
        Contest::Daily(date) => format!("The fleet of {}", date.strftime("%a %-d %b %Y")),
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
                counted(games as usize, "game")
            )
        }
        Score::Daily { shots, par } => {
            let over_par = i64::from(shots) - i64::from(par);
            format!(
                "{over_par:+3}  {}, par {par}",
                counted(shots as usize, "shot")
            )
        }
    }
}

/// Explains the mark on a provisional rating, if any of these has one.
pub fn provisional_note(leaders: &[Leader]) -> Option<&'static str> {
    let is_provisional = |leader: &Leader| matches!(leader.score, Score::Rating { rating, .. } if rating.provisional);
    let note = "A rating with ? is not yet sure: it needs more games, or recent ones.";
    leaders.iter().any(is_provisional).then_some(note)
}

pub fn recovery_code(code: &str) -> String {
    format!(
        "{} Your recovery code is:\n{code}",
        say!("server-recovery-code-use")
    )
}

pub fn way_back(return_code: &str) -> String {
    format!("If your connection drops, the command resume {return_code} brings you back.")
}

/// `2027-01-31 18:00`, in this machine's time zone.
pub fn local_time(time: Timestamp) -> String {
    let local = time.to_zoned_datetime(TimeZone::system());
    local.strftime("%Y-%m-%d %H:%M").to_string()
}

/// The club's name and its message of the day, where it has them.
pub fn club(club: &Club) -> impl Iterator<Item = String> {
    club.name.iter().chain(&club.message_of_the_day).cloned()
}

/// `Classic, rated, in Cup`
pub fn kind_of_game(record: &GameRecord) -> String {
    let mut parts = vec![capitalised(&record.rules)];
    parts.extend(record.rated.then(|| "rated".into()));
    parts.extend(record.tournament.iter().map(|name| format!("in {name}")));
    parts.extend(record.void.then(|| "void".into()));
    parts.join(", ")
}

/// `3 days`, `5 hours` or `12 minutes`
pub(super) fn time_span(span: Duration) -> String {
    let minutes = span.as_secs().div_ceil(60) as usize;
    match minutes {
        0..=120 => counted(minutes, "minute"),
        121..=2160 => counted((minutes + 30) / 60, "hour"),
        _ => counted((minutes + 720) / 1440, "day"),
    }
}
