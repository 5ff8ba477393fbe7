//! What the screens of a game share: the boards, both fleets' damage, and the log.

use crate::app::Table;
use crate::game::{Battle, Board, BySide, Chart, Shot, Side, Stock, WeaponUse};
use crate::preferences::{Command, Role};
use crate::scenario::Mission;
use crate::text::joined;
use crate::ui::canvas::{Canvas, StyledText, wrapped};
use crate::ui::chrome::{Footer, HELP, Hint, Log, MENU, header};
use crate::ui::layout::Stage;

use crate::ui::waters::Waters;
use crate::words;
use ratatui::layout::Rect;
use std::time::Duration;

/// The stage of a game, and the charts as far as the viewer has watched.
pub struct Scene<'a> {
    pub table: &'a Table,
    pub stage: Stage,
    pub charts: BySide<Chart>,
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

struct LogEntry {
    /// How many shots of the game came before it.
    after: usize,
    role: Role,
    is_chat: bool,
    text: String,
    brief_text: Option<String>,
}

impl<'a> Scene<'a> {
    pub fn new(canvas: &Canvas, table: &'a Table) -> Self {
        Self {
            table,
            stage: Stage::of_view(canvas, &table.view),
            charts: BySide::from_fn(|side| table.chart(side)),
            volleys: seen_volleys(&table.view.battle, table.seen[table.viewer]),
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
            waters.details.extend(self.clock(waters.owner));
            waters.stir(self.now, self.table.fires_rest_at);
            waters.is_on_the_right = waters.owner != self.table.left();
        }
        enemy.focus = self.table.cursors[viewer].focus;

        enemy.notes.clone_from(&view.notes);
        [own, enemy]
    }

    /// The waters with the viewer's cursor on them.
    pub fn aimed_waters(&self) -> [Waters<'_>; 2] {
        let [own, mut enemy] = self.waters();
        if self.table.view.may_play() {
            let at = self.table.cursors[self.table.viewer].at;
            enemy.cursor = Some(at);
            enemy.details.push(at.to_string());
        }
        [own, enemy]
    }

    /// It stands in the title of that side's waters.
    pub fn clock(&self, side: Side) -> Option<String> {
        self.table.time_left(side, self.now).map(words::clock)
    }

    fn hurry(&self) -> Option<String> {
        const WARNING: Duration = Duration::from_secs(15);
        let left = self.table.time_left(self.table.view.own_side?, self.now)?;
        (left <= WARNING).then(|| format!("Your time is running out: {}.", words::clock(left)))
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
            self.stage.sheet.header,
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

    pub fn draw_waters(&self, canvas: &mut Canvas, waters: &[Waters; 2]) {
        let halves = self.stage.by_side(self.table.left());
        let shooters = self.table.view.battle.shooters();
        for waters in waters
            .iter()
            .filter(|it| shooters.contains(&it.owner.other()))
        {
            waters.draw(canvas, halves[waters.owner], self.stage.scale);
        }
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
        hints.push(HELP);
        hints.push(if self.table.is_on_a_server() {
            (&[Command::Back], "lobby")
        } else {
            MENU
        });
        Footer::new(self.stage.sheet.footer, hints)
            .saying(Role::Bad, self.hurry())
            .saying(
                Role::Bad,
                words::link_trouble(&self.table.view, &self.table.peer),
            )
            .saying(Role::Accent, queued_status(self.table))
            .saying(Role::Accent, self.crowded_out_chat())
    }

    /// With no panel for the log, what was said since the last shot is shown whole, as a message.
    fn crowded_out_chat(&self) -> Option<String> {
        self.fresh_chat().filter(|_| self.stage.panel.is_empty())
    }

    /// The last line of chat with its speaker, if no shot has landed since.
    pub fn fresh_chat(&self) -> Option<String> {
        let table = self.table;
        let line = table.chat.back()?;
        let speaker = words::subject(&table.view, line.speaker);
        (line.after == table.seen[table.viewer]).then(|| format!("{speaker}: {}", line.text))
    }

    /// The newest lines of shots and chat, the newest at the bottom.
    pub fn log(&self, area: Rect) -> Log {
        const FRESH_ENTRIES: usize = 2;
        let entries = self.log_entries(usize::from(area.height).max(FRESH_ENTRIES));
        let mut lines: Vec<(Role, String)> = Vec::new();
        let mut brief_lines: Vec<(Role, String)> = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let is_fresh = index + FRESH_ENTRIES >= entries.len();
            let role = if is_fresh || entry.is_chat {
                entry.role
            } else {
                Role::Dim
            };
            let brief_text = entry.brief_text.as_ref().unwrap_or(&entry.text);
            brief_lines.push((role, brief_text.clone()));
            if area.height == 1 {
                // The start of an entry says more than its end.
                lines.push((role, entry.text.clone()));
                continue;
            }
            for line in wrapped(&entry.text, area.width) {
                lines.push((role, line.into_owned()));
            }
        }
        Log {
            area,
            lines,
            brief_lines,
        }
    }

    pub fn whole_log(&self) -> Vec<(Role, String)> {
        let entries = self.log_entries(self.volleys.len()).into_iter();
        entries.map(|entry| (entry.role, entry.text)).collect()
    }

    /// The chat, and the latest volleys, in the order that they came.
    fn log_entries(&self, max_volleys: usize) -> Vec<LogEntry> {
        let Table {
            view, viewer, chat, ..
        } = self.table;
        let mut entries: Vec<LogEntry> = Vec::new();
        for volley in &self.volleys[self.volleys.len().saturating_sub(max_volleys)..] {
            let role = if !volley.shots.iter().any(|shot| shot.hits() > 0) {
                Role::Text
            } else if volley.side == *viewer || view.own_side.is_none() {
                Role::Good
            } else {
                Role::Bad
            };
            let text = words::volley(view, volley.side, volley.weapon, volley.shots);
            entries.push(LogEntry {
                after: volley.end,
                role,
                is_chat: false,
                text,
                brief_text: words::brief_volley(view, volley.side, volley.shots),
            });
        }
        for line in chat {
            let text = format!("{}: {}", words::subject(view, line.speaker), line.text);
            entries.push(LogEntry {
                after: line.after,
                role: Role::Accent,
                is_chat: true,
                text,
                brief_text: None,
            });
        }
        entries.sort_by_key(|entry| entry.after);
        entries
    }

    pub fn turn_number(&self, side: Side) -> usize {
        1 + self
            .volleys
            .iter()
            .filter(|volley| volley.side == side)
            .count()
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

fn queued_status(table: &Table) -> Option<String> {
    let cells = table.queued_cells();
    if cells.is_empty() {
        return None;
    }
    Some(format!("To be fired next: {}.", joined(cells, ", ")))
}
