//! What the screens of a game share: the boards, and both fleets' damage.

use crate::app::page::{BattlePhase, Character};
use crate::app::{Plan, PlayerTurn, SeenVolley, Table};
use crate::game::{Board, BySide, Chart, Rules, Side, Stock};
use crate::ui::canvas::{Canvas, below, top};
use crate::ui::roster::{self, weapons};
use crate::ui::waters::{AnimationClock, Waters};
use crate::words;
use ratatui::layout::Rect;

/// A game's charts, as far as the viewer has watched.
pub struct Scene<'a> {
    pub table: &'a Table,
    /// The owner of the waters that matter now: those under fire, unless the player aims at the others.
    pub in_play: Side,
    pub charts: BySide<Chart>,
    /// The computer's, where the layout is to show it.
    pub character: Option<&'a Character>,
    /// What the viewer has chosen ahead of their turn.
    plan: Plan,
    volleys: Vec<SeenVolley<'a>>,
    clock: AnimationClock,
}

/// Whether the viewer can aim at any time, and not only on their turn.
pub fn may_aim(table: &Table) -> bool {
    table.view.may_play() && !table.view.is_seen_by_both()
}

impl<'a> Scene<'a> {
    pub fn new(table: &'a Table, phase: BattlePhase, clock: AnimationClock) -> Self {
        let is_aiming = may_aim(table) && table.is_aiming_ahead();
        let in_play = match phase {
            BattlePhase::Firing(playback) if !is_aiming => playback.shooter.other(),
            _ => table.viewer.other(),
        };
        Self {
            table,
            in_play,
            charts: BySide::from_fn(|side| table.chart(side)),
            character: None,
            plan: table.plan(),
            volleys: table.seen_volleys(),
            clock,
        }
    }

    /// The viewer's own waters and the enemy's, as they are in that part of the turn.
    pub fn waters_in<'w>(&'w self, phase: BattlePhase<'w>) -> [Waters<'w>; 2] {
        let view = &self.table.view;
        match phase {
            BattlePhase::Aiming(turn) => self.waters_on_turn(turn),
            BattlePhase::Waiting => self.aimed_waters(),
            BattlePhase::Firing(playback) => self.aimed_waters().map(|mut waters| {
                waters.play(playback, self.clock);
                waters
            }),
            BattlePhase::TurnOver => self.waters(),
            BattlePhase::Revealed => self.waters().map(|mut waters| {
                let owner = waters.owner;
                waters.title = words::fleet_title(view, owner);
                waters.revealing(view.fleets[owner].as_ref())
            }),
        }
    }

    fn waters_on_turn<'w>(&'w self, turn: &'w PlayerTurn) -> [Waters<'w>; 2] {
        let viewer = turn.table.viewer;
        let [own, mut enemy] = self.aimed_waters();
        enemy.is_active = true;
        match turn.aimed_weapon() {
            Some(used) => enemy.show_reach(&used, &self.charts[viewer]),
            None => enemy.aimed.clone_from(&turn.draft.marks),
        }
        if let Some(advice) = turn.advice() {
            let at = turn.table.cursors[viewer].at;
            enemy.details.push(words::percent(advice.odds.cells[at]));
            enemy.odds = Some((advice.odds.cells.clone(), advice.best.clone()));
        }
        [own, enemy]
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
            waters.set_time_of_fires(self.clock.now, self.table.fires_rest_at);
            waters.is_on_the_right = waters.owner != self.table.left();
            let afloat = self.charts[waters.owner.other()].afloat().count();
            waters.has_last_ship = afloat == 1 && view.rules().ships().len() > 1;
            if waters.has_last_ship {
                waters.title = words::last_ship_title(view, waters.owner);
            }
        }
        own.marks_latest = true;
        enemy.focus = self.table.cursors[viewer].focus;

        enemy.notes.clone_from(&view.notes);
        [own, enemy]
    }

    /// The waters with the viewer's cursor on them, and the shots that wait for their turn.
    fn aimed_waters(&self) -> [Waters<'_>; 2] {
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

    pub fn rules(&self) -> &Rules {
        self.table.view.rules()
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

    /// The rows that [`Self::draw_fleet`] would take if it had as many as it liked.
    pub fn rows_for_fleet(&self, canvas: &Canvas, width: u16, side: Side) -> u16 {
        let ships = roster::rows(
            canvas,
            width,
            &self.charts[side.other()],
            self.known_board(side),
        );
        ships + weapons::rows(canvas, width, self.rules(), &self.stocks(side))
    }

    /// A side's ships over its weapons. Gives the part of `area` that is left.
    pub fn draw_fleet(&self, canvas: &mut Canvas, area: Rect, side: Side) -> Rect {
        let stocks = self.stocks(side);
        let weapon_rows = weapons::rows(canvas, area.width, self.rules(), &stocks);
        let ships = top(area, area.height.saturating_sub(weapon_rows));
        let rest = roster::draw(
            canvas,
            ships,
            &self.charts[side.other()],
            self.known_board(side),
        );
        weapons::draw(canvas, below(area, rest.y - area.y), self.rules(), &stocks)
    }

    /// How many volleys the viewer has seen land.
    pub fn volleys_seen(&self) -> usize {
        self.volleys.len()
    }
}
