//! A stored game at one of its shots, with the moves, a chart of the game and that shot's grade.

use super::replay_places::Places;
use crate::app::{Analysis, Replay};
use crate::game::{Battle, BattleKind, BySide, Chart, Coord, Side};
use crate::model::View;
use crate::preferences::{Command, Role};
use crate::ui::canvas::{Canvas, below};
use crate::ui::layout::{OneBoard, Stage, USUAL_WINDOW, holds};
use crate::ui::waters::Waters;
use crate::ui::widgets::balance::{Balance, pace_against_par};
use crate::ui::widgets::chrome::{BACK, HELP, Hint, LEFT_RIGHT, header};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::moves::{Columns, Highlight, ListedMove, MoveList};
use crate::words;
use unicode_width::UnicodeWidthStr;

pub fn draw(canvas: &mut Canvas, replay: &Replay) -> Footer {
    let view = &replay.view;
    let stage = match Stage::of_view(canvas, view) {
        // Two boards would leave a low window no room for the comment.
        Stage::Two(_) if !holds(canvas.area(), USUAL_WINDOW) => {
            Stage::One(OneBoard::new(canvas, view.rules().size()))
        }
        stage => stage,
    };
    let sheet = *stage.sheet();
    let place = format!("Turn {} of {}", replay.turn(), replay.last_turn());
    let place = canvas.styled(Role::Accent, place);
    header(canvas, sheet.header, &subject("Replay", view), place);

    let (role, comment) = comment(replay).unwrap_or((Role::Dim, String::new()));
    let told = story(replay, u16::MAX);
    let places = match &stage {
        Stage::Two(stage) => Places::round_two_boards(stage, &comment),
        Stage::One(stage) => Places::beside_one_board(stage, &[&told, &comment]),
    };
    draw_boards(canvas, replay, &stage);
    if !places.moves.is_empty() {
        moves(replay).draw(canvas, places.moves);
    }
    if !places.chart.is_empty() {
        balance(replay, places.chart.width).draw(canvas, places.chart);
    }

    let footer = Footer::new(sheet.footer, hints(replay));
    if places.story.is_empty() {
        canvas.paragraph(below(places.aside, 1), role, &comment);
        return footer.saying(Role::Text, Some(story(replay, sheet.footer.width)));
    }
    canvas.scrolling_paragraphs(places.story, &[(Role::Text, &told), (role, &comment)]);
    footer
}

pub fn subject(title: &str, view: &View) -> String {
    let one = view.name(Side::One);
    let two = view.name(Side::Two);
    let rules = view.rules().name();
    match words::occasion_name(view).filter(|_| view.battle.kind() == BattleKind::Hunt) {
        Some(occasion) => format!("{title} · {rules} · {occasion}"),
        None => format!("{title} · {rules} · {one} v {two}"),
    }
}

/// The first player's chance of winning, once the review has it. `width` is the room for its title.
pub fn balance(replay: &Replay, width: u16) -> Balance {
    let (title, shares) = match replay.review() {
        _ if replay.view.battle.kind() == BattleKind::Hunt => {
            let title = if replay.view.par.is_some() {
                "Ahead of par"
            } else {
                "Fleet found"
            };
            (title.into(), pace_against_par(&replay.view))
        }
        Some(review) => {
            let whose = words::possessive(&replay.view, Side::One);
            let chance = words::percent(review.win_chances[replay.step]);
            let mut title = format!("{whose} chance of winning");
            if title.width() + ": 100%".len() > width.into() {
                title = format!("Win: {chance}");
            } else if !replay.shows_summary {
                title += &format!(": {chance}");
            }
            (title, review.win_chances.clone())
        }
        None => ("Lead in hits".into(), lead_in_hits(&replay.view.battle)),
    };
    Balance {
        title,
        shares,
        step: Some(replay.step),
        mistakes: replay.mistakes(),
    }
}

/// Why there is no review of a finished game yet.
pub fn progress(replay: &Replay) -> Option<String> {
    let volleys = replay.view.battle.volleys().len();
    match replay.analysis {
        Analysis::Working { volleys_graded, .. } => Some(format!(
            "Reviewing: {}% done.",
            100 * volleys_graded / volleys.max(1)
        )),
        Analysis::TooLong => Some("This game is too large for the server to review.".into()),
        Analysis::Withheld | Analysis::Ready(_) => None,
    }
}

fn draw_boards(canvas: &mut Canvas, replay: &Replay, stage: &Stage) {
    let view = &replay.view;
    let mut charts: BySide<Chart> = BySide::from_fn(|side| view.battle.chart_at(side, replay.step));
    let mut salvo: Vec<Coord> = Vec::new();
    let is_asking = replay.is_asking();
    if let Some(volley) = view
        .battle
        .volley_of(replay.step.saturating_sub(1))
        .filter(|_| is_asking)
    {
        charts[volley.side] = view.battle.chart(volley.side).after(volley.shots.start);
    } else if let Some(volley) = replay.judged_salvo() {
        charts[volley.side] = view.battle.chart(volley.side).after(volley.shots.start);
        salvo.extend(view.battle.shots_of(volley).iter().map(|shot| shot.at));
    }
    let targets = view
        .battle
        .shooters()
        .iter()
        .rev()
        .map(|shooter| shooter.other());
    let in_play = match (&replay.playback, replay.shot()) {
        (Some(playback), _) => playback.shooter.other(),
        (None, Some((shooter, _))) => shooter.other(),
        (None, None) => Side::Two,
    };
    for (index, side) in targets.enumerate() {
        let title = words::fleet_title(view, side);
        let mut waters = Waters::charted(side, title, &charts[side.other()]).revealing(
            view.fleets[side]
                .as_ref()
                .filter(|_| !is_asking || side != in_play),
        );
        waters.is_on_the_right = index == 1;
        if let Some(playback) = &replay.playback {
            waters.play(playback, canvas.now);
        } else if let Some((_, shot)) = replay.shot().filter(|&(shooter, _)| shooter != side) {
            waters.is_active = true;
            waters.cursor = Some(shot.at);
            waters.focus = shot.at;
            waters.aimed.clone_from(&salvo);
            let grade = replay.grade().filter(|_| replay.shows_odds && !is_asking);
            waters.odds = grade.map(|grade| (&*grade.odds, vec![grade.best]));
        }
        match stage {
            Stage::Two(two) => {
                waters.draw_under(canvas, two.halves[index], two.scale, two.sheet.header)
            }
            Stage::One(one) if side == in_play => waters.draw_alone(canvas, one),
            Stage::One(_) => {}
        }
    }
}

fn moves(replay: &Replay) -> MoveList<'_> {
    let view = &replay.view;
    let sign = |index: usize| {
        let grade = replay.review()?.grades.get(index)?;
        let sign = if grade.is_blunder() { "??" } else { "?" };
        grade.mistake.map(|_| (sign, Role::Bad))
    };
    let mut moves = ListedMove::all(&view.battle, usize::MAX);
    for listed in &mut moves {
        listed.sign = sign(listed.index);
    }
    MoveList {
        moves,
        columns: Columns::of(&view.battle),
        names: BySide::from_fn(|side| words::subject(view, side).into()),
        selection: Highlight::Picked(replay.step.checked_sub(1)),
    }
}

/// A half where both sides have as many hits, and the whole where only the first has any.
fn lead_in_hits(battle: &Battle) -> Vec<f64> {
    let worth = 0.5 / battle.rules().fleet_cells() as f64;
    let mut share = 0.5;
    let mut shares: Vec<f64> = vec![share];
    for (side, shot) in battle.log() {
        let gain = worth * shot.hits() as f64;
        share += if side == Side::One { gain } else { -gain };
        shares.push(share);
    }
    shares
}

/// The shot and its grade; or, where `width` is too little for both, the grade.
fn story(replay: &Replay, width: u16) -> String {
    let Some((side, shot)) = replay.shot() else {
        return "The fleets are in place.".into();
    };
    if replay.is_asking() {
        return format!(
            "{} fired at {} here.",
            words::subject(&replay.view, side),
            shot.at
        );
    }
    let battle = &replay.view.battle;
    let weapon_volley = battle
        .volley_of(replay.step - 1)
        .filter(|volley| volley.weapon.is_some());
    let told = match weapon_volley {
        Some(volley) => words::volley(
            &replay.view,
            side,
            volley.weapon.as_ref(),
            battle.shots_of(volley),
        ),
        _ => words::shot(&replay.view, side, shot),
    };
    let Some(grade) = replay.grade().map(words::grade) else {
        return told;
    };
    let both = format!("{told} {grade}");
    if both.width() <= width.into() {
        both
    } else {
        match weapon_volley {
            Some(_) => grade,
            None => format!("{}: {grade}", shot.at),
        }
    }
}

fn comment(replay: &Replay) -> Option<(Role, String)> {
    let view = &replay.view;
    if replay.is_asking() {
        return Some((
            Role::Accent,
            "There was a better shot. Can you find it?".into(),
        ));
    }
    if let Some(grade) = replay.grade()
        && let Some(remarks) = words::remarks(grade)
    {
        let role = grade.mistake.map_or(Role::Dim, |_| Role::Bad);
        return Some((role, remarks));
    }
    let news = match &replay.analysis {
        Analysis::Working { .. } | Analysis::TooLong => progress(replay)?,
        Analysis::Withheld => "The game is not finished, so the hidden ships stay hidden.".into(),
        Analysis::Ready(_) if replay.step == view.battle.shot_count() => words::ending(view),
        Analysis::Ready(_) => return None,
    };
    Some((Role::Dim, news))
}

fn hints(replay: &Replay) -> Vec<Hint> {
    let play_or_pause = if replay.playback.is_some() {
        "pause"
    } else {
        "play"
    };
    let mut hints: Vec<Hint> = vec![(LEFT_RIGHT, "step")];
    if replay.is_asking() {
        hints.insert(0, (&[Command::Confirm], "try it"));
        hints.insert(1, (&[Command::Odds], "tell me"));
        hints.extend([
            (&[Command::Next][..], "next mistake"),
            (&[Command::Review], "summary"),
            HELP,
            BACK,
        ]);
        return hints;
    }
    if replay.offers_retry() {
        hints.push((&[Command::Rotate], "try again"));
    }
    if replay.review().is_some() {
        hints.push((&[Command::Next], "mistake"));
        hints.push((&[Command::Odds], "odds"));
        hints.push((&[Command::Review], "summary"));
    }
    hints.push((&[Command::Confirm], play_or_pause));
    hints.push((&[Command::Type], "jump"));
    hints.extend([HELP, BACK]);
    hints
}

#[cfg(test)]
mod tests {
    use crate::game::Side;
    use crate::preferences::Speed;
    use crate::testing::Rig;
    use crate::text::joined;

    #[test]
    fn the_lead_counts_the_hits_that_totals_tell() {
        let mut rig = Rig::battle("pencil", Speed::Off);
        rig.enter(&joined(&rig.ship_cells()[..5], " "));
        let battle = &rig.table().view.battle;
        let cells = battle.chart(Side::One).rules().fleet_cells() as f64;
        assert_eq!(super::lead_in_hits(battle)[5], 0.5 + 0.5 / cells * 5.0);
    }
}
