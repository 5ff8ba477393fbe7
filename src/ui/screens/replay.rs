//! A stored game at one of its shots, with that shot's grade and a chart of the race.

use crate::app::{Analysis, Replay};
use crate::game::{BySide, Chart, Side};
use crate::preferences::{Command, Role};
use crate::text::sentence;
use crate::ui::canvas::{Canvas, below, top};
use crate::ui::chrome::{BACK, Footer, HELP, Hint, LEFT_RIGHT, header};
use crate::ui::layout::Stage;
use crate::ui::waters::Waters;
use crate::words;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

/// Each side's line in the chart; they differ in shape as well as colour.
const LINES: [(char, Role); 2] = [('●', Role::Good), ('+', Role::Bad)];

pub fn draw(canvas: &mut Canvas, replay: &Replay) -> Footer {
    let game = &replay.game;
    let battle = &replay.game.battle;
    let stage = Stage::framed(canvas, game.rules().size());
    let subject = format!(
        "Replay · {} · {} v {}",
        game.rules().name(),
        game.name(Side::One),
        game.name(Side::Two)
    );
    header(
        canvas,
        stage.sheet.header,
        &subject,
        canvas.styled(
            Role::Accent,
            format!("Shot {} of {}", replay.step, battle.shot_count()),
        ),
    );

    let charts: BySide<Chart> = BySide::from_fn(|side| battle.chart_at(side, replay.step));
    let current = replay
        .step
        .checked_sub(1)
        .and_then(|index| battle.log().nth(index));
    for (side, half) in Side::BOTH.into_iter().zip(stage.halves) {
        let mut waters =
            Waters::charted(side, words::fleet_title(game, side), &charts[side.other()]);
        if replay.reveals(side) {
            waters = waters.revealing(game.players[side].board());
        }
        waters.is_on_the_right = side == Side::Two;
        match (
            &replay.playback,
            current.filter(|&(shooter, _)| shooter != side),
        ) {
            (Some(playback), _) => waters.play(playback, canvas.now),
            (None, Some((_, shot))) => {
                waters.is_active = true;
                waters.cursor = Some(shot.at);
                if replay.shows_odds
                    && let Some(grade) = replay.grade()
                {
                    waters.odds = Some((&grade.odds, vec![grade.best]));
                }
            }
            (None, None) => {}
        }
        waters.draw(canvas, half, stage.scale);
        let (symbol, role) = LINES[side as usize];
        let standing = replay.review().map(|review| review.standings[side]);
        let figures = standing
            .map(|it| format!("accuracy {:.0}, luck {:+.1}", it.accuracy, it.luck))
            .unwrap_or_default();
        canvas.pair(
            stage.under(half),
            canvas
                .styled(role, format!("{symbol} {}", words::subject(game, side)))
                .bold(),
            canvas.styled(Role::Text, figures),
        );
    }
    let chart_rows = (stage.panel.height - 3).min(10);
    race(canvas, top(below(stage.panel, 1), chart_rows), replay);

    let text_area = below(stage.panel, 1 + chart_rows);
    let told = current.map_or("The fleets are in place.".into(), |(side, shot)| {
        words::shot(game, side, shot)
    });
    let graded = replay
        .grade()
        .map(|grade| format!(" {}", words::grade(grade)))
        .unwrap_or_default();
    let rest = canvas.paragraph(text_area, Role::Text, &(told + &graded));
    if let Some(mistake) = replay.grade().and_then(words::mistake) {
        canvas.line(
            rest,
            canvas
                .styled(Role::Bad, sentence(format!("mistake: {mistake}")))
                .bold(),
        );
    }
    let status = match &replay.analysis {
        Analysis::Working { volleys_graded, .. } => Some(format!(
            "Reviewing: turn {volleys_graded} of {}.",
            battle.volleys().len()
        )),
        Analysis::Withheld => {
            Some("This game is not finished, so nothing that is still hidden is shown.".into())
        }
        Analysis::Ready(_) if replay.step == battle.shot_count() => Some(words::ending(game)),
        Analysis::Ready(_) => None,
    };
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
    Footer::new(stage.sheet.footer, hints).saying(Role::Dim, status)
}

/// Each side's hits so far against the shots of the game, over an axis that marks the mistakes.
fn race(canvas: &mut Canvas, area: Rect, replay: &Replay) {
    let battle = &replay.game.battle;
    let palette = canvas.palette;
    let shots = battle.shot_count().max(1);
    let goal = battle.rules().fleet_cells();
    let plot = Rect {
        x: area.x + 5,
        width: area.width - 6,
        height: area.height - 1,
        ..area
    };
    let column = |step: usize| plot.x + (step * usize::from(plot.width - 1) / shots) as u16;
    canvas.line(area, canvas.styled(Role::Dim, format!("{goal:>4}")));
    canvas.line(
        below(area, plot.height),
        canvas.styled(Role::Dim, "hits ")
            + canvas.styled(Role::Border, "─".repeat(plot.width.into())),
    );
    for y in plot.top()..plot.bottom() {
        canvas.put((column(replay.step), y), '│', palette.fg(Role::Border));
    }
    for x in 0..plot.width {
        let step = (0..=shots)
            .rfind(|&step| column(step) <= plot.x + x)
            .unwrap_or(0);
        let row = |side: Side| {
            let hits = battle
                .log()
                .take(step)
                .filter(|&(shooter, shot)| shooter == side && shot.is_hit())
                .count();
            plot.bottom() - 1 - ((hits * usize::from(plot.height - 1) + goal / 2) / goal) as u16
        };
        // Where the lines meet they take turns.
        for side in if x % 2 == 0 {
            Side::BOTH
        } else {
            [Side::Two, Side::One]
        } {
            let (symbol, role) = LINES[side as usize];
            canvas.put((plot.x + x, row(side)), symbol, palette.fg(role));
        }
    }
    canvas.put(
        (column(replay.step), plot.bottom()),
        '▲',
        palette.fg(Role::Accent),
    );
    for step in replay
        .mistakes()
        .into_iter()
        .filter(|&step| step != replay.step)
    {
        canvas.put(
            (column(step), plot.bottom()),
            '!',
            palette.fg(Role::Bad).bold(),
        );
    }
}
