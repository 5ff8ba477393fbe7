//! The battle: own fleet on the left, enemy waters on the right, both fleets' damage, and the log.

use crate::app::{Playback, PlayerTurn, Table};
use crate::game::{BySide, Chart, Coord, Shot, Side, Turn};
use crate::model::{Game, Next};
use crate::preferences::{Command, Role};
use crate::text::counted;
use crate::ui::canvas::{Canvas, StyledText, below, top, wrapped};
use crate::ui::chrome::{ARROWS, Footer, HELP, Hint, MENU, header};
use crate::ui::layout::Stage;
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::words::{self, percent};
use ratatui::layout::Rect;

/// The stage of a game, and the charts as far as the viewer has watched.
pub struct Scene<'a> {
    pub table: &'a Table,
    pub stage: Stage,
    pub charts: BySide<Chart>,
}

impl<'a> Scene<'a> {
    pub fn new(canvas: &Canvas, table: &'a Table) -> Self {
        Self {
            table,
            stage: Stage::new(canvas.area(), table.game.rules().size()),
            charts: BySide::from_fn(|side| table.chart(side)),
        }
    }

    /// Enemy waters are made from the viewer's chart alone, so they cannot give a ship away.
    pub fn waters(&self) -> [Waters<'_>; 2] {
        let game = &self.table.game;
        let viewer = self.table.viewer;
        let seen = self.table.seen[self.table.viewer];
        let own_title = words::fleet_title(game, viewer);
        let mut own = Waters::charted(viewer, own_title, &self.charts[viewer.other()])
            .revealing(game.players[viewer].board());
        let mut enemy = Waters::charted(
            viewer.other(),
            words::ENEMY_WATERS.into(),
            &self.charts[viewer],
        );
        for waters in [&mut own, &mut enemy] {
            let last = turns(game, seen)
                .filter(|&(side, ..)| side != waters.owner)
                .last();
            waters.latest = last
                .iter()
                .flat_map(|(_, shots, _)| *shots)
                .map(|shot| shot.at)
                .collect();
        }
        enemy.focus = self.table.cursors[viewer].focus;
        enemy.is_on_the_right = true;
        [own, enemy]
    }

    /// The waters with the viewer's cursor on them.
    fn aimed_waters(&self) -> [Waters<'_>; 2] {
        let [own, mut enemy] = self.waters();
        let at = self.table.cursors[self.table.viewer].at;
        enemy.cursor = Some(at);
        enemy.title = format!("{} · {at}", enemy.title);
        [own, enemy]
    }

    pub fn draw_header(&self, canvas: &mut Canvas, status: StyledText) {
        let game = &self.table.game;
        let score = self.table.score();
        let opponent = if game.is_hot_seat() {
            format!("{} v {}", game.name(Side::One), game.name(Side::Two))
        } else {
            game.name(Side::Two).into()
        };
        let mut subject = format!("{} · {opponent}", game.rules().name());
        if score[Side::One] + score[Side::Two] > 0 {
            subject += &format!(" · {}-{}", score[Side::One], score[Side::Two]);
        }
        if game.assisted {
            subject += " · assisted";
        }
        header(canvas, self.stage.sheet.header, &subject, status);
    }

    pub fn draw_waters(&self, canvas: &mut Canvas, waters: &[Waters; 2]) {
        for (waters, half) in waters.iter().zip(self.stage.halves) {
            waters.draw(canvas, half, self.stage.scale);
        }
    }

    /// `hints` are followed by those that work all through a game.
    pub fn footer(&self, hints: impl IntoIterator<Item = Hint>) -> Footer {
        let talk = self
            .table
            .game
            .remote()
            .map(|_| (&[Command::Chat][..], "talk"));
        Footer::new(
            self.stage.sheet.footer,
            hints.into_iter().chain(talk).chain([HELP, MENU]),
        )
        .saying(
            Role::Bad,
            words::link_trouble(&self.table.game, &self.table.peer.link),
        )
    }

    /// The newest lines of shots and chat, the newest at the bottom.
    pub fn draw_log(&self, canvas: &mut Canvas, area: Rect) {
        let table = self.table;
        let game = &self.table.game;
        let turns: Vec<(Side, &[Shot], usize)> = turns(game, table.seen[table.viewer]).collect();
        let shots = turns
            .iter()
            .rev()
            .take(area.height.into())
            .rev()
            .map(|&(side, shots, end)| {
                let news = if side == table.viewer {
                    Role::Good
                } else {
                    Role::Bad
                };
                (
                    end,
                    if shots.iter().any(Shot::is_hit) {
                        news
                    } else {
                        Role::Text
                    },
                    words::volley(game, side, shots, table.viewer),
                )
            });
        let chat = table.chat.iter().map(|line| {
            (
                line.after,
                Role::Accent,
                format!("{}: {}", words::subject(game, line.speaker), line.text),
            )
        });
        let mut entries: Vec<(usize, Role, String)> = shots.chain(chat).collect();
        entries.sort_by_key(|&(after, ..)| after);
        let fresh = entries.len().saturating_sub(2);
        let lines = entries
            .iter()
            .enumerate()
            .flat_map(|(index, (_, role, text))| {
                let role = if index >= fresh || *role == Role::Accent {
                    *role
                } else {
                    Role::Dim
                };
                wrapped(text, area.width)
                    .into_iter()
                    .map(move |line| (role, line))
            });
        let lines: Vec<(Role, std::borrow::Cow<str>)> = lines.collect();
        for (row, (role, line)) in area
            .rows()
            .zip(&lines[lines.len().saturating_sub(area.height.into())..])
        {
            canvas.line(row, canvas.styled(*role, line.as_ref()));
        }
    }

    fn draw(&self, canvas: &mut Canvas, waters: &[Waters; 2], role: Role, status: &str) {
        let table = self.table;
        let stage = &self.stage;
        let viewer = self.table.viewer;
        self.draw_header(canvas, canvas.styled(role, status));
        self.draw_waters(canvas, waters);
        let [left, right] = stage
            .halves
            .map(|half| top(stage.under(half), roster::MAX_ROWS));
        roster::draw(
            canvas,
            left,
            &self.charts[viewer.other()],
            Some(table.game.players[viewer].board()),
        );
        let rows = roster::draw(canvas, right, &self.charts[viewer], None);
        // Salvos and chat are long-winded, and get the blank row as well.
        let is_tight = stage.panel.height - rows <= 3
            && (table.game.rules().turn() == Turn::Salvo || !table.chat.is_empty());
        self.draw_log(canvas, below(stage.panel, rows + u16::from(!is_tight)));
    }

    fn turn_number(&self, side: Side) -> usize {
        1 + turns(&self.table.game, self.table.seen[self.table.viewer])
            .filter(|&(shooter, ..)| shooter == side)
            .count()
    }

    fn odds_hint(&self) -> Option<Hint> {
        self.table
            .allows_odds()
            .then_some((&[Command::Odds], "odds"))
    }
}

/// The turns among the first `seen` shots: who fired, what has landed, and where in the log it ends.
fn turns(game: &Game, seen: usize) -> impl Iterator<Item = (Side, &[Shot], usize)> {
    game.battle.volleys().iter().scan(0, move |end, volley| {
        let shots = &game.battle.shots(volley)[..volley.shots.len().min(seen - *end)];
        *end += shots.len();
        (!shots.is_empty()).then_some((volley.side, shots, *end))
    })
}

pub fn aiming(canvas: &mut Canvas, turn: &PlayerTurn) -> Footer {
    let scene = Scene::new(canvas, &turn.table);
    let game = &turn.table.game;
    let viewer = turn.table.viewer;
    let at: Coord = turn.table.cursors[viewer].at;
    let [own, mut enemy] = scene.aimed_waters();
    enemy.is_active = true;
    enemy.aimed = &turn.marks;
    if let Some(advice) = turn.advice() {
        enemy.title += &format!(" · {}", percent(advice.odds.cells[at]));
        enemy.odds = Some((&advice.odds.cells, advice.best.clone()));
    }
    let task = if turn.is_salvo() {
        format!("salvo {}/{}", turn.marks.len(), turn.shots())
    } else {
        "shot".into()
    };
    scene.draw(
        canvas,
        &[own, enemy],
        Role::Accent,
        &format!(
            "Turn {} · {} {task}",
            scene.turn_number(viewer),
            words::possessive(game, viewer)
        ),
    );

    let to_mark = turn.shots() - turn.marks.len();
    let hints: &[Hint] = match (turn.is_salvo(), to_mark) {
        (false, _) => &[
            (ARROWS, "aim"),
            (&[Command::Confirm], "fire"),
            (&[Command::Type], "type a cell"),
        ],
        (true, 0) => &[
            (ARROWS, "aim"),
            (&[Command::Confirm], "fire"),
            (&[Command::Select], "unmark"),
            (&[Command::Undo], "undo"),
        ],
        (true, _) => &[
            (ARROWS, "aim"),
            (&[Command::Confirm], "mark"),
            (&[Command::Undo], "undo"),
            (&[Command::Type], "type"),
        ],
    };
    let advice = turn.advice().map(|advice| {
        format!(
            "Best: {} · {}",
            words::chances(&advice.odds, &advice.best),
            words::layouts(&advice.odds)
        )
    });
    let status = advice.or(turn.is_salvo().then(|| {
        if to_mark == 0 {
            "The salvo is ready.".into()
        } else {
            format!("Mark {}.", counted(to_mark, "more cell"))
        }
    }));
    let hints = hints.iter().copied().chain(scene.odds_hint());
    scene.footer(hints).saying(Role::Accent, status)
}

pub fn waiting(canvas: &mut Canvas, table: &Table) -> Footer {
    let scene = Scene::new(canvas, table);
    let game = &table.game;
    let status = match game.next() {
        Next::Peer(awaited) => words::waiting_for_peer(game, awaited),
        _ if game.has_begun() => format!("{} is aiming", game.name(Side::Two)),
        _ => format!("{} is placing its fleet", game.name(Side::Two)),
    };
    scene.draw(canvas, &scene.aimed_waters(), Role::Text, &status);
    scene.footer([(ARROWS, "aim")])
}

pub fn firing(canvas: &mut Canvas, table: &Table, playback: &Playback) -> Footer {
    let scene = Scene::new(canvas, table);
    let mut waters = scene.aimed_waters();
    for waters in &mut waters {
        waters.play(playback, canvas.now);
    }
    scene.draw(
        canvas,
        &waters,
        Role::Text,
        &words::firing(&table.game, playback.shooter),
    );
    scene.footer([(ARROWS, "aim"), (&[Command::Confirm], "skip")])
}

pub fn turn_over(canvas: &mut Canvas, table: &Table) -> Footer {
    let scene = Scene::new(canvas, table);
    let next = table.game.name(table.viewer.other());
    scene.draw(
        canvas,
        &scene.waters(),
        Role::Text,
        &format!("{next} is next"),
    );
    scene.footer([(&[Command::Confirm][..], "hide my fleet and pass")])
}
