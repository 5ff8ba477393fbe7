//! A stored game at one of its shots, with the moves, a chart of the game and that shot's grade.

use super::replay_places::Places;
use crate::app::Replay;
use crate::app::page::{Page, Picture, Text};
use crate::game::{BySide, Chart, Coord, Side};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, below};
use crate::ui::layout::{OneBoard, Stage, USUAL_WINDOW, holds};
use crate::ui::waters::Waters;
use crate::ui::widgets::balance;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::ui::widgets::moves::{Columns, Highlight, ListedMove, MoveList};
use crate::words;

pub fn draw(canvas: &mut Canvas, page: &Page, replay: &Replay) -> Footer {
    let view = &replay.view;
    let stage = match Stage::of_view(canvas, view) {
        // Two boards would leave a low window no room for the comment.
        Stage::Two(_) if !holds(canvas.area(), USUAL_WINDOW) => {
            Stage::One(OneBoard::new(canvas, view.rules().size()))
        }
        stage => stage,
    };
    let sheet = *stage.sheet();
    header(canvas, sheet.header, page);
    let texts: Vec<&Text> = page.texts().collect();
    let [story, comment] = [0, 1].map(|index| texts.get(index).map_or("", |text| &text.full));
    let places = match &stage {
        Stage::Two(stage) => Places::round_two_boards(stage, comment),
        Stage::One(stage) => Places::beside_one_board(stage, &[story, comment]),
    };
    draw_boards(canvas, replay, &stage);
    if !places.moves.is_empty() {
        moves(replay).draw(canvas, places.moves);
    }
    if let Some(Picture::Balance(chart)) =
        page.pictures().last().filter(|_| !places.chart.is_empty())
    {
        balance::draw(canvas, places.chart, chart);
    }
    let footer = Footer::new(sheet.footer, page);
    if !places.story.is_empty() {
        canvas.scrolling_paragraphs(places.story, &texts);
        return footer;
    }
    if let Some(comment) = texts.get(1) {
        canvas.text(below(places.aside, 1), comment);
    }
    footer.saying(texts.first().copied())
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
