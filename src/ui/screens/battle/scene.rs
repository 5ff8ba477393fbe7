//! What the screens of a game share: the boards, and both fleets' damage.

use crate::app::{Plan, SeenVolley, Table};
use crate::game::{BattleKind, Board, BySide, Chart, Side, Stock};
use crate::ui::canvas::{Canvas, below, top};
use crate::ui::layout::Stage;
use crate::ui::roster::{self, weapons};
use crate::ui::waters::Waters;
use crate::words;
use ratatui::layout::Rect;
use std::time::Duration;

/// The stage of a game, and the charts as far as the viewer has watched.
pub struct Scene<'a> {
    pub table: &'a Table,
    pub stage: Stage,
    /// The owner of the waters that matter now.
    pub in_play: Side,
    pub charts: BySide<Chart>,
    /// What the viewer has chosen ahead of their turn.
    plan: Plan,
    volleys: Vec<SeenVolley<'a>>,
    now: Duration,
}

impl<'a> Scene<'a> {
    pub fn new(canvas: &Canvas, table: &'a Table) -> Self {
        Self::facing(canvas, table, table.viewer.other())
    }

    /// Where one board is larger than the other, they keep their sides as they change size.
    pub fn facing(canvas: &Canvas, table: &'a Table, in_play: Side) -> Self {
        let is_on_the_right = match table.view.battle.kind() {
            BattleKind::Hunt => false,
            BattleKind::TwoSided => in_play != table.left(),
        };
        let stage = match Stage::of_view(canvas, &table.view) {
            Stage::One(stage) if is_on_the_right => Stage::One(stage.mirrored()),
            stage => stage,
        };
        Self {
            table,
            stage,
            in_play,
            charts: BySide::from_fn(|side| table.chart(side)),
            plan: table.plan(),
            volleys: table.seen_volleys(),
            now: canvas.now,
        }
    }

    /// Enemy waters are made from the viewer's chart alone, so they cannot give a ship away.
    pub fn waters(&self) -> [Waters<'_>; 2] {
        let view = &self.table.view;
        let viewer = self.table.viewer;

        let own_title = words::fleet_title(view, viewer);
        let mut own = Waters::charted(viewer, own_title, &self.charts[viewer.other()]);
        own = own.revealing(self.known_board(viewer));
        let enemy_title = words::target_title(view, viewer.other());
        let mut enemy = Waters::charted(viewer.other(), enemy_title, &self.charts[viewer]);
        for waters in [&mut own, &mut enemy] {
            let last = self
                .volleys
                .iter()
                .rfind(|volley| volley.side != waters.owner);
            let shots = last.map_or(&[][..], |volley| volley.shots);
            waters.latest = shots.iter().map(|shot| shot.at).collect();
            waters.set_time_of_fires(self.now, self.table.fires_rest_at);
            waters.is_on_the_right = waters.owner != self.table.left();
        }
        enemy.focus = self.table.cursors[viewer].focus;

        enemy.notes.clone_from(&view.notes);
        [own, enemy]
    }

    /// The waters with the viewer's cursor on them, and the shots that wait for their turn.
    pub fn aimed_waters(&self) -> [Waters<'_>; 2] {
        let [own, mut enemy] = self.waters();
        if self.table.view.may_play() {
            let at = self.table.cursors[self.table.viewer].at;
            enemy.cursor = Some(at);
            enemy.details.push(at.to_string());
            enemy.aimed = self.plan.cells();
            if let Some(used) = self.table.aimed_weapon(&self.plan.draft) {
                enemy.show_reach(&used, &self.charts[self.table.viewer]);
            }
        }
        [own, enemy]
    }

    /// A side's weapons, as far as the viewer has watched.
    pub fn stocks(&self, side: Side) -> Vec<Stock> {
        let battle = &self.table.view.battle;
        battle.allowance_from(side, &self.charts).stocks
    }

    /// Only a fleet's owner knows which of its ships have been hit.
    pub fn known_board(&self, side: Side) -> Option<&Board> {
        let view = &self.table.view;
        view.own_fleet().filter(|_| view.own_side == Some(side))
    }

    /// A side's ships over its weapons. Gives the part of `area` that is left.
    pub fn draw_fleet(&self, canvas: &mut Canvas, area: Rect, side: Side) -> Rect {
        let stocks = self.stocks(side);
        let weapon_rows = weapons::rows(canvas, area.width, &stocks);
        let ships = top(area, area.height.saturating_sub(weapon_rows));
        let rest = roster::draw(
            canvas,
            ships,
            &self.charts[side.other()],
            self.known_board(side),
        );
        weapons::draw(canvas, below(area, rest.y - area.y), &stocks)
    }

    /// How many volleys the viewer has seen land.
    pub fn volleys_seen(&self) -> usize {
        self.volleys.len()
    }
}
