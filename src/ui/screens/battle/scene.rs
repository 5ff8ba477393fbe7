//! What the screens of a game share: the boards, both fleets' damage, and the log.

use crate::app::{Plan, Table};
use crate::game::{Battle, BattleKind, Board, BySide, Chart, Shot, Side, Stock, WeaponUse};
use crate::model::Schedule;
use crate::preferences::{Command, Role};
use crate::scenario::Mission;
use crate::ui::canvas::{Canvas, StyledText, below, fitting, top};
use crate::ui::layout::{OneBoard, Stage};
use crate::ui::roster::{self, weapons};
use crate::ui::waters::Waters;
use crate::ui::widgets::chrome::{HELP, Hint, MENU, header};
use crate::ui::widgets::footer::{Footer, Log, LogEntry};
use crate::words;
use ratatui::layout::Rect;
use std::time::Duration;
use unicode_width::UnicodeWidthStr;

/// The stage of a game, and the charts as far as the viewer has watched.
pub struct Scene<'a> {
    pub table: &'a Table,
    pub stage: Stage,
    /// The owner of the waters that matter now.
    pub in_play: Side,
    pub charts: BySide<Chart>,
    /// What the viewer has chosen ahead of their turn.
    pub plan: Plan,
    volleys: Vec<SeenVolley<'a>>,
    now: Duration,
}

/// As much of a volley as has landed.
struct SeenVolley<'a> {
    side: Side,
    weapon: Option<&'a WeaponUse>,
    shots: &'a [Shot],
    /// How many shots of the game had landed by its end.
    end: usize,
}

impl<'a> Scene<'a> {
    pub fn new(canvas: &Canvas, table: &'a Table) -> Self {
        Self::facing(canvas, table, table.viewer.other())
    }

    /// Where one board is larger than the other, they keep their sides as they change size.
    pub fn facing(canvas: &Canvas, table: &'a Table, in_play: Side) -> Self {
        let is_on_the_right =
            in_play != table.left() && table.view.battle.kind() == BattleKind::TwoSided;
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
            volleys: seen_volleys(&table.view.battle, table.seen[table.viewer]),
            now: canvas.now,
        }
    }

    /// For a screen that shows only one of the boards.
    pub fn with_one_board(canvas: &Canvas, table: &'a Table) -> (Self, OneBoard) {
        let stage = OneBoard::new(canvas, table.view.rules().size());
        let scene = Self {
            stage: Stage::One(stage),
            ..Self::new(canvas, table)
        };
        (scene, stage)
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
            waters.stir(self.now, self.table.fires_rest_at);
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

    /// The first of the wordings that the header has room for, with the viewer's own clock if that is
    /// running, or else the other one.
    pub fn status(&self, wordings: [&str; 2]) -> String {
        let width = self.stage.sheet().header.width;
        let [full, brief] = wordings.map(String::from);
        let running = |side: Side| Some((side, self.table.time_left(side, self.now)?));
        let Some((side, left)) = Side::BOTH.into_iter().find_map(running) else {
            return fitting([full, brief, String::new()], width);
        };
        let [clock, brief_clock] = words::running_clock(&self.table.view, side, left);
        let with_clock = [full, brief].map(|text| format!("{text} · {clock}"));
        // A quarter is left for the rules and the opponent's name.
        let fits = |text: &String| text.width() <= usize::from(width - width / 4);
        let whole = with_clock.into_iter().find(fits);
        whole.unwrap_or_else(|| fitting([clock, brief_clock], width))
    }

    fn hurry(&self) -> Option<String> {
        let left = self.table.low_time_left(self.now)?;
        Some(format!("Your time is running out: {}.", words::clock(left)))
    }

    pub fn draw_header(&self, canvas: &mut Canvas, status: StyledText) {
        let view = &self.table.view;
        let opponent = if view.you().is_none() {
            format!("{} v {}", view.name(Side::One), view.name(Side::Two))
        } else {
            view.name(Side::Two).into()
        };
        let setting =
            Mission::of(&view.occasion).map_or(view.rules().name(), |mission| &mission.name);
        let mut subject = vec![setting.to_owned(), opponent];
        subject.extend(self.remarks());
        header(
            canvas,
            self.stage.sheet().header,
            &subject.join(" · "),
            status,
        );
    }

    /// The score of a series, and whether the odds have been used.
    pub fn remarks(&self) -> Vec<String> {
        let score = self.table.score();
        let mut remarks: Vec<String> = Vec::new();
        if self.table.view.is_practice {
            remarks.push("practice".into());
        }
        if self.table.keeps_score() && score[Side::One] + score[Side::Two] > 0 {
            remarks.push(format!("{}-{}", score[Side::One], score[Side::Two]));
        }
        if self.table.view.is_unfinished {
            remarks.extend(
                self.table
                    .peer
                    .return_code
                    .iter()
                    .map(|code| format!("resume {code}")),
            );
        }
        remarks.extend((self.table.view.schedule == Schedule::ByPost).then(|| "by post".into()));
        if self.table.view.ratings.is_some() {
            remarks.push("rated".into());
        }
        if self.table.view.assisted {
            remarks.push("assisted".into());
        }
        remarks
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

    /// `hints` are followed by those that work all through a game.
    pub fn footer(&self, hints: impl IntoIterator<Item = Hint>) -> Footer {
        let mut hints: Vec<Hint> = hints.into_iter().collect();
        if self.table.view.may_chat() {
            hints.push((&[Command::Chat], "talk"));
        }
        // Near the front, so that it is never crowded out when it is needed.
        if self.table.is_muted {
            hints.insert(hints.len().min(2), (&[Command::Mute], "unmute"));
        } else if self.table.chat.iter().any(|line| line.speaker == Side::Two) {
            hints.insert(hints.len().min(2), (&[Command::Mute], "mute"));
        }
        if self.table.peer.may_claim_win {
            hints.insert(0, (&[Command::Back], "leave or claim"));
            hints.push(HELP);
            return self.footer_with(hints);
        }
        hints.push(HELP);
        hints.push(if self.table.view.tournament().is_some() {
            (&[Command::Back], "standings")
        } else if self.table.is_on_a_server() {
            (&[Command::Back], "lobby")
        } else {
            MENU
        });
        self.footer_with(hints)
    }

    fn footer_with(&self, hints: Vec<Hint>) -> Footer {
        Footer::new(self.stage.sheet().footer, hints)
            .saying(Role::Bad, self.hurry())
            .alerting(words::link_trouble(&self.table.view, &self.table.peer))
            .saying(
                Role::Accent,
                words::post_part(&self.table.view, &self.table.peer),
            )
            .saying(Role::Accent, words::waiting_moves(&self.plan.moves))
            .saying(Role::Accent, self.crowded_out_chat())
    }

    /// With no panel for the log, what was said since the last shot is shown whole, as a message.
    fn crowded_out_chat(&self) -> Option<String> {
        let has_a_panel = matches!(&self.stage, Stage::Two(stage) if !stage.panel.is_empty());
        self.fresh_chat().filter(|_| !has_a_panel)
    }

    /// The last line of chat with its speaker, if no shot has landed since.
    pub fn fresh_chat(&self) -> Option<String> {
        let table = self.table;
        let line = table.chat.back()?;
        let speaker = words::subject(&table.view, line.speaker);
        (line.after == table.seen[table.viewer]).then(|| format!("{speaker}: {}", line.text))
    }

    /// The newest shots and chat, from the top of `area` on.
    pub fn log(&self, area: Rect) -> Log {
        // It goes on into the footer.
        let entries = self.log_entries(usize::from(area.height) + 2);
        Log { area, entries }
    }

    pub fn whole_log(&self) -> Vec<LogEntry> {
        self.log_entries(self.volleys.len())
    }

    /// The chat, and the latest volleys, in the order that they came.
    fn log_entries(&self, max_volleys: usize) -> Vec<LogEntry> {
        let Table {
            view, viewer, chat, ..
        } = self.table;
        // Each with how many shots of the game came before it.
        let mut entries: Vec<(usize, LogEntry)> = Vec::new();
        for volley in &self.volleys[self.volleys.len().saturating_sub(max_volleys)..] {
            let role = if !volley.shots.iter().any(|shot| shot.hits() > 0) {
                Role::Text
            } else if volley.side == *viewer || view.own_side.is_none() {
                Role::Good
            } else {
                Role::Bad
            };
            let entry = LogEntry {
                role,
                text: words::volley(view, volley.side, volley.weapon, volley.shots),
                brief_text: words::brief_volley(view, volley.side, volley.weapon, volley.shots),
                is_chat: false,
            };
            entries.push((volley.end, entry));
        }
        for line in chat {
            let text = format!("{}: {}", words::subject(view, line.speaker), line.text);
            let entry = LogEntry {
                role: Role::Accent,
                brief_text: text.clone(),
                text,
                is_chat: true,
            };
            entries.push((line.after, entry));
        }
        entries.sort_by_key(|(after, _)| *after);
        entries.into_iter().map(|(_, entry)| entry).collect()
    }

    /// The turn that `side` is about to take, or to go on with.
    pub fn turn_number(&self, side: Side) -> usize {
        let battle = &self.table.view.battle;
        let goes_on = battle.kind() == BattleKind::TwoSided
            && self.volleys.last().is_some_and(|last| last.side == side);
        battle.turns_of(side) + usize::from(!goes_on)
    }

    /// How many volleys the viewer has seen land.
    pub fn volleys_seen(&self) -> usize {
        self.volleys.len()
    }
}

/// The volleys among the first `seen` shots.
fn seen_volleys(battle: &Battle, seen: usize) -> Vec<SeenVolley<'_>> {
    let mut volleys: Vec<SeenVolley> = Vec::new();
    let mut end = 0;
    for volley in battle.volleys() {
        let landed = volley.shots.len().min(seen - end);
        if landed == 0 {
            break;
        }
        end += landed;
        volleys.push(SeenVolley {
            side: volley.side,
            weapon: volley.weapon.as_ref(),
            shots: &battle.shots_of(volley)[..landed],
            end,
        });
    }
    volleys
}
