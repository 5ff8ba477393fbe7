//! The figures of a game: while its fleets are placed, while it is played, and when it is watched.

use super::board::{Board, Handling};
use super::easel::Easel;
use super::{Figure, charts, ships};
use crate::app::page::{BattlePhase, BoardPicture, Character, Text};
use crate::app::{Placement, Replay, Table};
use crate::game::{BattleKind, Side};
use crate::model::View;
use crate::ui::art::portrait;
use crate::ui::screens::battle::placement;
use crate::ui::screens::battle::scene::{Scene, may_aim};
use crate::ui::screens::one_board;
use crate::ui::screens::review::replay_scene::ReplayScene;
use crate::ui::waters::{Waters, sample};
use crate::words;

/// The log's dialog has the rest.
const MAX_LOG_ENTRIES: usize = 12;
/// On a phone the computer's face stands under a shot and the reply to it.
const LOG_ENTRIES_OVER_A_FACE: usize = 2;

impl From<Board> for Figure {
    fn from(board: Board) -> Self {
        Self::Board(Box::new(board))
    }
}

pub fn of_battle(easel: &mut Easel, table: &Table, phase: BattlePhase) -> Vec<Figure> {
    let scene = Scene::new(table, phase, easel.clock());
    let viewer = table.viewer;
    let is_over = matches!(phase, BattlePhase::Revealed);
    // A board that a finger aims at must not change places with the other.
    let foremost = if may_aim(table) {
        viewer.other()
    } else {
        scene.in_play
    };
    let is_two_sided = table.view.battle.kind() == BattleKind::TwoSided;
    let mut waters = Vec::from(scene.waters_in(phase));
    waters.retain(|it| is_two_sided || it.owner != viewer);
    waters.sort_by_key(|it| it.is_on_the_right);
    let mut figures: Vec<Figure> = Vec::new();
    for waters in waters {
        let owner = waters.owner;
        let handling = if owner != viewer && table.view.may_play() && !is_over {
            Handling::Aim
        } else {
            Handling::Nothing
        };
        let mut board = Board::of_waters(easel, waters, handling);
        board.is_foremost = owner == foremost;
        figures.push(board.into());
    }
    if is_over {
        return figures;
    }
    figures.push(roster(easel, &scene, viewer.other()));
    if is_two_sided && easel.window.is_roomy() {
        figures.push(roster(easel, &scene, viewer));
    }
    let stocks = scene.stocks(viewer);
    let weapons = stocks
        .iter()
        .map(|it| Text::dim(words::stock(scene.rules(), it)));
    let entries = if table.view.computer.is_some() && !easel.window.is_roomy() {
        LOG_ENTRIES_OVER_A_FACE
    } else {
        MAX_LOG_ENTRIES
    };
    let log = table.log(entries).into_iter().rev();
    figures.push(Figure::Lines {
        lines: log.take(entries).map(|it| it.text).collect(),
        is_log: true,
    });
    figures.extend((!stocks.is_empty()).then(|| Figure::lines(weapons)));
    figures
}

pub fn of_character(easel: &mut Easel, character: &Character) -> Figure {
    let Character {
        level, expression, ..
    } = *character;
    Figure::Character {
        drawing: easel.draw_still((level, expression), portrait::SIZE, |canvas| {
            portrait::draw(canvas, canvas.area(), level, expression);
        }),
        words: words::face_in_words(level, expression),
        line: character.line.clone(),
    }
}

fn roster(easel: &mut Easel, scene: &Scene, owner: Side) -> Figure {
    let title = words::fleet_title(&scene.table.view, owner);
    let shots = &scene.charts[owner.other()];
    ships::roster(easel, &title, shots, scene.known_board(owner))
}

pub fn of_placement(easel: &mut Easel, placement: &Placement) -> Vec<Figure> {
    let board = Board::of_waters(easel, placement::waters(placement), Handling::Drag);
    vec![board.into(), ships::dock(easel, placement)]
}

pub fn of_replay(easel: &mut Easel, replay: &Replay) -> Vec<Figure> {
    let scene = ReplayScene::new(replay);
    let mut figures: Vec<Figure> = Vec::new();
    for waters in scene.waters(easel.clock()) {
        let is_in_play = waters.owner == scene.in_play;
        let handling = if is_in_play && replay.is_asking() {
            Handling::Tap
        } else {
            Handling::Nothing
        };
        let mut board = Board::of_waters(easel, waters, handling);
        board.is_foremost = is_in_play;
        figures.push(board.into());
    }
    figures.push(charts::moves(replay));
    figures
}

pub fn of_live_game(easel: &mut Easel, view: &View) -> Vec<Figure> {
    let mut figures: Vec<Figure> = Vec::new();
    for owner in Side::BOTH {
        let chart = view.battle.chart(owner.other());
        let waters = Waters::charted(owner, view.name(owner).into(), chart)
            .revealing(view.fleets[owner].as_ref());
        figures.push(Board::of_waters(easel, waters, Handling::Nothing).into());
    }
    figures.push(Figure::lines([Text::normal(words::live_game(view))]));
    figures
}

pub fn of_one_board(easel: &mut Easel, board: &BoardPicture) -> Figure {
    let handling = if board.shows_cursor {
        Handling::Aim
    } else {
        Handling::Nothing
    };
    Board::of_waters(easel, one_board::waters(board), handling).into()
}

pub fn of_sample(easel: &mut Easel) -> Option<Figure> {
    let board = sample::board()?;
    Some(Board::of_waters(easel, sample::waters(&board), Handling::Nothing).into())
}
