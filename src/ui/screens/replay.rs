//! A stored game at one of its shots, with the moves, a chart of the game and that shot's grade.

use crate::app::{Analysis, Replay};
use crate::game::{Battle, BySide, Chart, Coord, Side};
use crate::model::View;
use crate::preferences::{Command, Role};

use crate::ui::balance::Balance;
use crate::ui::canvas::{Canvas, below, wrapped};
use crate::ui::chrome::{BACK, Footer, HELP, Hint, LEFT_RIGHT, header};
use crate::ui::layout::Stage;
use crate::ui::moves::{Columns, Highlight, ListedShot, MoveList};
use crate::ui::waters::Waters;
use crate::words;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use unicode_width::UnicodeWidthStr;

/// Where the parts of a replay go, round the boards.
struct Places {
    chart: Rect,
    moves: Rect,
    /// For the shot's story and the comment on it. With no rows, the story is in the footer.
    story: Rect,
    /// For the comment, where the story has no rows.
    aside: Rect,
}

impl Places {
    fn of_hunt(stage: &Stage) -> Self {
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(16)]).spacing(2);
        let [chart, moves] = columns.areas(stage.halves[1].inner(Margin::new(1, 0)));
        Self {
            chart,
            moves,
            story: below(stage.panel, 1),
            aside: Rect::ZERO,
        }
    }

    fn new(stage: &Stage, comment: &str) -> Self {
        /// Kept for a comment beside the boards even when it needs fewer, so that the moves stay put.
        const MIN_ASIDE_ROWS: u16 = 6;
        use Constraint::{Fill, Length};
        // The story has the row for messages too, while there is none.
        let panel = Rect {
            height: stage.panel.height + 1,
            ..stage.panel
        };
        let Some(strait) = stage.strait else {
            let [figures, story] = Layout::vertical([Fill(1), Length(3)]).areas(panel);
            let columns = Layout::horizontal([Fill(1), Length(28)]).spacing(2);
            let [chart, moves] = columns.areas(figures);
            return Self {
                chart,
                moves,
                story,
                aside: Rect::ZERO,
            };
        };
        let in_strait = |chart_rows: u16, aside_rows: u16| {
            Layout::vertical([Length(chart_rows), Fill(1), Length(aside_rows)]).areas(strait)
        };
        let ([chart, moves, aside], story) = match panel.height {
            ..2 => {
                let comment_rows = wrapped(comment, strait.width).len() as u16 + 1;
                (in_strait(6, comment_rows.max(MIN_ASIDE_ROWS)), Rect::ZERO)
            }
            2..9 => (in_strait(8, 0), below(panel, u16::from(panel.height > 3))),
            _ => {
                let [chart, story] = Layout::vertical([Fill(1), Length(3)]).areas(below(panel, 1));
                ([chart, strait, Rect::ZERO], story)
            }
        };
        Self {
            chart,
            moves,
            story,
            aside,
        }
    }
}

pub fn draw(canvas: &mut Canvas, replay: &Replay) -> Footer {
    let view = &replay.view;
    let stage = Stage::of_view(canvas, view);
    let place = format!("Shot {} of {}", replay.step, view.battle.shot_count());
    let place = canvas.styled(Role::Accent, place);
    header(canvas, stage.sheet.header, &subject("Replay", view), place);
    draw_boards(canvas, replay, &stage);

    let (role, comment) = comment(replay).unwrap_or((Role::Dim, String::new()));
    let places = if view.battle.is_solo() {
        Places::of_hunt(&stage)
    } else {
        Places::new(&stage, &comment)
    };
    moves(replay).draw(canvas, places.moves);
    balance(replay, places.chart.width).draw(canvas, places.chart);

    let footer = Footer::new(stage.sheet.footer, hints(replay));
    if places.story.is_empty() {
        canvas.paragraph(below(places.aside, 1), role, &comment);
        return footer.saying(Role::Text, Some(story(replay, stage.sheet.footer.width)));
    }
    let rest = canvas.paragraph(places.story, Role::Text, &story(replay, u16::MAX));
    canvas.paragraph(rest, role, &comment);
    footer
}

pub fn subject(title: &str, view: &View) -> String {
    let one = view.name(Side::One);
    let two = view.name(Side::Two);
    let rules = view.rules().name();
    match words::occasion_name(view).filter(|_| view.battle.is_solo()) {
        Some(occasion) => format!("{title} · {rules} · {occasion}"),
        None => format!("{title} · {rules} · {one} v {two}"),
    }
}

/// The first player's chance of winning, once the review has it. `width` is the room for its title.
pub fn balance(replay: &Replay, width: u16) -> Balance {
    let (title, shares) = match replay.review() {
        _ if replay.view.battle.is_solo() => {
            ("Fleet found".into(), share_found(&replay.view.battle))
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
        step: replay.step,
        mistakes: replay.mistakes(),
    }
}

/// Why there is no review of a finished game yet.
pub fn progress(replay: &Replay) -> Option<String> {
    let volleys = replay.view.battle.volleys().len();
    match replay.analysis {
        Analysis::Working { volleys_graded, .. } => {
            Some(format!("Reviewing: turn {volleys_graded} of {volleys}."))
        }
        Analysis::TooLong => Some("This game is too large for the server to review.".into()),
        Analysis::Withheld | Analysis::Ready(_) => None,
    }
}

fn draw_boards(canvas: &mut Canvas, replay: &Replay, stage: &Stage) {
    let view = &replay.view;
    let mut charts: BySide<Chart> = BySide::from_fn(|side| view.battle.chart_at(side, replay.step));
    let mut salvo: Vec<Coord> = Vec::new();
    if let Some(volley) = replay.judged_salvo() {
        charts[volley.side] = view.battle.chart(volley.side).after(volley.shots.start);
        salvo.extend(view.battle.shots_of(volley).iter().map(|shot| shot.at));
    }
    let targets = view
        .battle
        .shooters()
        .iter()
        .rev()
        .map(|shooter| shooter.other());
    for (side, half) in targets.zip(stage.halves) {
        let title = words::fleet_title(view, side);
        let mut waters = Waters::charted(side, title, &charts[side.other()])
            .revealing(view.fleets[side].as_ref());
        waters.is_on_the_right = half == stage.halves[1];
        if let Some(playback) = &replay.playback {
            waters.play(playback, canvas.now);
        } else if let Some((_, shot)) = replay.shot().filter(|&(shooter, _)| shooter != side) {
            waters.is_active = true;
            waters.cursor = Some(shot.at);
            waters.focus = shot.at;
            waters.aimed = &salvo;
            let grade = replay.grade().filter(|_| replay.shows_odds);
            waters.odds = grade.map(|grade| (&*grade.odds, vec![grade.best]));
        }
        waters.draw(canvas, half, stage.scale);
    }
}

fn moves(replay: &Replay) -> MoveList<'_> {
    let view = &replay.view;
    let sign = |index: usize| {
        let grade = replay.review()?.grades.get(index)?;
        let sign = if grade.is_blunder() { "??" } else { "?" };
        grade.mistake.map(|_| (sign, Role::Bad))
    };
    let to_move = |(index, (side, shot))| ListedShot {
        side,
        shot,
        sign: sign(index),
    };
    MoveList {
        moves: view.battle.log().enumerate().map(to_move).collect(),
        columns: Columns::of(&view.battle),
        names: BySide::from_fn(|side| words::subject(view, side).into()),
        selection: Highlight::Picked(replay.step.checked_sub(1)),
    }
}

fn share_found(battle: &Battle) -> Vec<f64> {
    let cells = battle.rules().fleet_cells() as f64;
    let mut hits = 0;
    let mut shares: Vec<f64> = vec![0.0];
    for (_, shot) in battle.log() {
        hits += shot.hits();
        shares.push(hits as f64 / cells);
    }
    shares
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
    let told = words::shot(&replay.view, side, shot);
    let Some(grade) = replay.grade().map(words::grade) else {
        return told;
    };
    let both = format!("{told} {grade}");
    if both.width() <= width.into() {
        both
    } else {
        format!("{}: {grade}", shot.at)
    }
}

fn comment(replay: &Replay) -> Option<(Role, String)> {
    let view = &replay.view;
    if let Some(grade) = replay.grade()
        && let Some(remarks) = words::remarks(grade)
    {
        let role = grade.mistake.map_or(Role::Dim, |_| Role::Bad);
        return Some((role, remarks));
    }
    let news = match &replay.analysis {
        Analysis::Working { .. } | Analysis::TooLong => progress(replay)?,
        Analysis::Withheld => "Not finished, so nothing hidden is shown.".into(),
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
    if replay.offers_retry() {
        hints.push((&[Command::Rotate], "retry"));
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
