//! A stored game at one of its shots, with the moves, a chart of the game and that shot's grade.

use super::replay_places::Places;
use super::replay_scene::ReplayScene;
use crate::app::Replay;
use crate::app::page::{Page, Picture, Text};
use crate::game::{BySide, Transpose};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, below};
use crate::ui::layout::{OneBoard, Stage, USUAL_WINDOW, holds};
use crate::ui::waters::AnimationClock;
use crate::ui::widgets::balance;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::ui::widgets::moves::{Columns, Highlight, ListedMove, MoveList};
use crate::words;

pub fn draw(canvas: &mut Canvas, page: &Page, replay: &Replay) -> Footer {
    let view = &replay.view;
    let stage = match Stage::of_replay(canvas, view) {
        // Two boards would leave a low window no room for the comment.
        Stage::Two(_) if !holds(canvas.area(), USUAL_WINDOW) => {
            Stage::One(OneBoard::new(canvas, view.rules().size().as_seen()))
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
    let scene = ReplayScene::new(replay);
    let boards = scene.waters(AnimationClock::coarse(canvas.now));
    for (index, mut waters) in boards.into_iter().enumerate() {
        match stage {
            Stage::Two(two) => {
                waters.draw_under(canvas, two.halves[index], two.scale, two.sheet.header)
            }
            Stage::One(one) if waters.owner == scene.in_play => waters.draw_alone(canvas, one),
            Stage::One(_) => {}
        }
    }
}

pub fn moves(replay: &Replay) -> MoveList<'_> {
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
        rules: view.rules(),
        columns: Columns::of(&view.battle),
        names: BySide::from_fn(|side| words::subject(view, side).into()),
        selection: Highlight::Picked(replay.step.checked_sub(1)),
    }
}
