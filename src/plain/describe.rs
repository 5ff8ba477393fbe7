//! Questions, turns and results as text.

use crate::ai::{Advice, Drill};
use crate::app::{Connecting, Sequel, State, Table};
use crate::game::{
    BattleKind, BySide, Coord, Direction, Rules, Side, Stock, Transpose, WeaponKind, WeaponUse,
};
use crate::language::say;
use crate::model::Seat;
use crate::scenario::Mission;
use crate::words;

pub fn connecting(connecting: &Connecting) -> Vec<String> {
    if let Seat::Guest { address } = &connecting.seat {
        return vec![words::waiting_for_host(address)];
    }
    let mut lines = vec![format!(
        "{} {}",
        say!("network-waiting-for-guest"),
        say!("plain-have-them-run")
    )];
    if let Some(invitation) = &connecting.invitation {
        lines.extend(invitation.commands());
    }
    lines
}

pub fn introduction(table: &Table) -> Vec<String> {
    let view = &table.view;

    let hunt = match view.battle.kind() {
        BattleKind::Hunt => words::occasion_name(view),
        BattleKind::TwoSided => None,
    };
    let title = match &hunt {
        Some(occasion) if view.is_practice => say!("plain-title-of-practice", occasion),
        Some(occasion) => say!("plain-title-of-hunt", occasion),
        None => say!(
            "plain-title-of-game",
            name = view.name(Side::One),
            you = view.you() == Some(Side::One),
            other = view.name(Side::Two)
        ),
    };
    if hunt.is_some() && view.winner().is_some() {
        return vec![format!("{title} {}", say!("plain-had-your-try"))];
    }
    let mut lines = vec![
        title,
        format!(
            "{} {}",
            words::named_rules(view.rules()),
            say!("plain-type-help")
        ),
    ];
    lines.extend(
        Mission::of(&view.occasion)
            .into_iter()
            .flat_map(super::campaign::briefing),
    );
    lines.extend((!view.may_play()).then(|| say!("plain-watching-help").into()));
    if let Some(left) = table.peer.time_left[Side::One].filter(|_| table.view.may_chat()) {
        lines.push(say!("plain-your-clock", time = words::clock(left)));
    }

    if table.seen[table.viewer] > 0 && (view.is_unfinished || !table.is_on_a_server()) {
        lines.push(format!(
            "{} {}",
            say!("plain-game-goes-on"),
            words::last_turns(view)
        ));
    }
    lines
}

pub fn question(state: &State) -> String {
    let Some(table) = state.table() else {
        return String::new();
    };
    let view = &table.view;
    let viewer = table.viewer;
    let (name, you) = (view.name(viewer), view.you() == Some(viewer));
    match state {
        State::Placement(placement) => {
            let ship = &placement.board.ships()[placement.hand.map_or(0, |hand| hand.ship)];
            let example = view
                .rules()
                .places(ship)
                .next()
                .map(|place| place.to_string())
                .unwrap_or_default();
            say!(
                "plain-ask-for-ship",
                name,
                you,
                ship = view.rules().shown_name_of(ship.name()),
                gender = view.rules().gender_of(ship.name()),
                build = words::build(ship),
                example
            )
        }
        State::PlayerTurn(turn) if turn.is_salvo() => {
            say!("plain-ask-for-salvo", name, you, shots = turn.shots())
        }
        State::TurnOver(_) => say!("plain-ask-to-hand-over", name = view.name(viewer.other())),
        State::GameOver(over) => match over.sequel() {
            Some(Sequel::Rematch) => say!("plain-ask-for-rematch").into(),
            Some(Sequel::Tournament) => say!("plain-ask-for-next-game").into(),
            Some(Sequel::Campaign(_)) => say!("plain-ask-for-next-mission").into(),
            Some(Sequel::Retry(_)) => say!("plain-ask-for-retry").into(),
            Some(Sequel::OwnChallenge) => say!("plain-ask-for-own-challenge").into(),
            None | Some(Sequel::Daily(_)) => say!("plain-ask-for-patience").into(),
        },
        _ => say!("plain-ask-for-shot", name, you),
    }
}

pub fn drill(drill: &Drill, number: usize) -> Vec<String> {
    vec![
        format!(
            "{} {}",
            say!("plain-drill", number),
            words::task(drill.kind)
        ),
        words::position(&drill.chart),
    ]
}

pub fn solution(drill: &Drill, answer: Coord) -> Vec<String> {
    vec![
        words::verdict_on(drill, answer),
        words::reason(drill, answer),
        words::odds_map(&drill.chart, &drill.odds.cells, &drill.answers),
    ]
}

pub fn hint(rules: &Rules, advice: &Advice) -> String {
    say!("plain-best-shot", shot = words::best_move(rules, advice))
}

/// The weapons that each side has left, and how to use the viewer's.
pub fn weapons(table: &Table) -> String {
    let view = &table.view;
    let size = view.rules().size();
    if view.rules().weapons().is_empty() {
        return say!("plain-no-weapons").into();
    }
    let mut lines: Vec<String> = Vec::new();
    for stock in view.battle.allowance(table.viewer).stocks {
        let weapon = &stock.weapon;
        let example = WeaponUse::through(weapon, size.centre(), Direction::Right.as_seen(), size);
        let pattern = weapon
            .pattern()
            .map(|it| it.as_seen().rows().join(say!("plain-pattern-separator")));
        let (pattern, example) = (
            pattern.unwrap_or_default(),
            words::weapon_use(view.rules(), &example),
        );
        let gender = view.rules().gender_of(&weapon.name);
        let usage = match weapon.kind {
            WeaponKind::Strike(_) => say!("plain-use-of-strike", gender, pattern, example),
            WeaponKind::Sonar(_) => say!("plain-use-of-sonar", gender, pattern, example),
            WeaponKind::Torpedo => say!("plain-use-of-torpedo", gender, example),
        };
        lines.push(format!(
            "{} {usage}",
            what_is_left(&stock, true, view.rules())
        ));
    }
    let theirs = view.battle.allowance(table.viewer.other()).stocks;
    lines.extend(
        theirs
            .iter()
            .map(|it| what_is_left(it, false, view.rules())),
    );
    lines.join("\n")
}

fn what_is_left(stock: &Stock, yours: bool, rules: &Rules) -> String {
    let weapon = rules.shown_name_of(&stock.weapon.name);
    let gender = rules.gender_of(&stock.weapon.name);
    let count = stock.unused;
    let carrier = stock.weapon.ship.as_deref();
    match carrier.map(|it| (rules.shown_name_of(it), rules.gender_of(it))) {
        _ if count == 0 => say!("plain-weapon-used-up", yours, weapon, gender),
        Some((ship, ship_gender)) if stock.is_lost => say!(
            "plain-weapon-lost",
            yours,
            weapon,
            gender,
            ship,
            ship_gender
        ),
        Some((ship, ship_gender)) => say!(
            "plain-weapon-left-while-afloat",
            yours,
            weapon,
            gender,
            count,
            ship,
            ship_gender
        ),
        None => say!("plain-weapon-left", yours, weapon, gender, count),
    }
}

pub fn ending(table: &Table) -> Vec<String> {
    let view = &table.view;
    let mut lines = words::final_report(view);
    lines.extend(words::new_ratings(view));
    let verdict = words::verdict(view, &table.peer.link);
    let is_a_rematch = table
        .peer
        .earlier_wins
        .is_some_and(|wins| wins != BySide::default());
    if verdict.is_none() && !is_a_rematch {
        return lines;
    }
    lines.extend(verdict);
    let score = table.score();
    lines.push(say!(
        "plain-score",
        name = view.name(Side::One),
        you = view.you() == Some(Side::One),
        other = view.name(Side::Two),
        wins = score[Side::One],
        other_wins = score[Side::Two]
    ));
    lines
}
