//! A stored game at one of its shots, with the moves, a chart of the game and that shot's grade.

use crate::app::{Analysis, Replay};
use crate::game::{Battle, BySide, Chart, Side};
use crate::preferences::{Command, Role};
use crate::text::sentence;
use crate::ui::balance::Balance;
use crate::ui::canvas::{Canvas, below};
use crate::ui::chrome::{BACK, Footer, HELP, Hint, LEFT_RIGHT, header};
use crate::ui::layout::Stage;
use crate::ui::moves::{Move, MoveList, Selection};
use crate::ui::waters::Waters;
use crate::words;
use ratatui::layout::{Constraint, Layout, Rect};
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
    fn new(stage: &Stage) -> Self {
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
            ..2 => (in_strait(6, 6), Rect::ZERO),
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
    let game = &replay.game;
    let stage = Stage::new(canvas, game.rules().size());
    let subject = format!(
        "Replay · {} · {} v {}",
        game.rules().name(),
        game.name(Side::One),
        game.name(Side::Two)
    );
    let progress = format!("Shot {} of {}", replay.step, game.battle.shot_count());
    let progress = canvas.styled(Role::Accent, progress);
    header(canvas, stage.sheet.header, &subject, progress);
    draw_boards(canvas, replay, &stage);

    let places = Places::new(&stage);
    moves(replay).draw(canvas, places.moves);
    let balance = Balance {
        title: "Lead in hits".into(),
        shares: &lead_in_hits(&game.battle),
        step: replay.step,
        mistakes: replay.mistakes(),
    };
    balance.draw(canvas, places.chart);

    let footer = Footer::new(stage.sheet.footer, hints(replay));
    let (role, comment) = comment(replay).unwrap_or((Role::Dim, String::new()));
    if places.story.is_empty() {
        canvas.paragraph(below(places.aside, 1), role, &comment);
        return footer.saying(Role::Text, Some(story(replay, stage.sheet.footer.width)));
    }
    let rest = canvas.paragraph(places.story, Role::Text, &story(replay, u16::MAX));
    canvas.paragraph(rest, role, &comment);
    footer
}

fn draw_boards(canvas: &mut Canvas, replay: &Replay, stage: &Stage) {
    let game = &replay.game;
    let charts: BySide<Chart> = BySide::from_fn(|side| game.battle.chart_at(side, replay.step));
    for (side, half) in Side::BOTH.into_iter().zip(stage.halves) {
        let title = words::fleet_title(game, side);
        let mut waters = Waters::charted(side, title, &charts[side.other()]);
        if replay.reveals(side) {
            waters = waters.revealing(game.players[side].board());
        }
        waters.is_on_the_right = side == Side::Two;
        if let Some(playback) = &replay.playback {
            waters.play(playback, canvas.now);
        } else if let Some((_, shot)) = replay.shot().filter(|&(shooter, _)| shooter != side) {
            waters.is_active = true;
            waters.cursor = Some(shot.at);
            let grade = replay.grade().filter(|_| replay.shows_odds);
            waters.odds = grade.map(|grade| (&*grade.odds, vec![grade.best]));
        }
        waters.draw(canvas, half, stage.scale);
    }
}

fn moves(replay: &Replay) -> MoveList<'_> {
    let game = &replay.game;
    let sign = |index: usize| {
        let grade = replay.review()?.grades.get(index)?;
        grade.mistake.map(|_| ("?", Role::Bad))
    };
    let to_move = |(index, (side, shot))| Move {
        side,
        shot,
        sign: sign(index),
    };
    MoveList {
        moves: game.battle.log().enumerate().map(to_move).collect(),
        first: game.battle.first(),
        names: BySide::from_fn(|side| words::subject(game, side).into()),
        selection: Selection::Picked(replay.step.checked_sub(1)),
    }
}

/// A half where both sides have as many hits, and the whole where only the first has any.
fn lead_in_hits(battle: &Battle) -> Vec<f64> {
    let worth = 0.5 / battle.rules().fleet_cells() as f64;
    let mut share = 0.5;
    let mut shares: Vec<f64> = vec![share];
    for (side, shot) in battle.log() {
        match side {
            Side::One if shot.is_hit() => share += worth,
            Side::Two if shot.is_hit() => share -= worth,
            _ => {}
        }
        shares.push(share);
    }
    shares
}

/// The shot and its grade; or, where `width` is too little for both, the grade.
fn story(replay: &Replay, width: u16) -> String {
    let Some((side, shot)) = replay.shot() else {
        return "The fleets are in place.".into();
    };
    let told = words::shot(&replay.game, side, shot);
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
    let game = &replay.game;
    if let Some(mistake) = replay.grade().and_then(words::mistake) {
        return Some((Role::Bad, sentence(format!("mistake: {mistake}"))));
    }
    let news = match &replay.analysis {
        Analysis::Working { volleys_graded, .. } => {
            let volleys = game.battle.volleys().len();
            format!("Reviewing: turn {volleys_graded} of {volleys}.")
        }
        Analysis::Withheld => "Not finished, so nothing hidden is shown.".into(),
        Analysis::Ready(_) if replay.step == game.battle.shot_count() => words::ending(game),
        Analysis::Ready(review) => {
            let side = replay.shot().map_or(Side::One, |(side, _)| side);
            let standing = &review.standings[side];
            let name = words::subject(game, side);
            format!(
                "{name}: accuracy {:.0}, luck {:+.1}",
                standing.accuracy, standing.luck
            )
        }
    };
    Some((Role::Dim, news))
}

fn hints(replay: &Replay) -> Vec<Hint> {
    let play_or_pause = if replay.playback.is_some() {
        "pause"
    } else {
        "play"
    };
    let mut hints: Vec<Hint> = vec![(LEFT_RIGHT, "step"), (&[Command::Confirm], play_or_pause)];
    if replay.review().is_some() {
        hints.push((&[Command::Next], "mistake"));
        hints.push((&[Command::Odds], "odds"));
    }
    hints.push((&[Command::Type], "jump"));
    hints.extend([HELP, BACK]);
    hints
}
