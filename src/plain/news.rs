//! Keeps track of what has been said, so that each thing that happens is said once.

use super::describe;
use super::puzzle::PuzzleNews;
use crate::app::{App, GameOver, Pending, Phase, PuzzleScreen, Sequel, State, Table, Training};
use crate::club::{Seek, TournamentSheet, Visitor};
use crate::game::Side;
use crate::language::say;
use crate::model::{Awaited, LinkState, Next, Verdict};
use crate::scenario::Lesson;
use crate::text::sentence;
use crate::words;
use std::sync::Arc;

#[derive(Default)]
pub struct News {
    last_notice: u64,
    has_invited: bool,
    has_named_club: bool,
    seek: Option<Seek>,
    /// What has been offered in place of waiting in the queue.
    by_post: Option<Pending>,
    /// The things waiting for the visitor that have already been told.
    pending: Vec<Pending>,
    /// The numbers of the server's news items among that, until the server is told.
    told_items: Vec<i64>,
    puzzle: PuzzleNews,
    tournament: Option<Arc<TournamentSheet>>,
    /// The id of the game that has been introduced.
    introduced: String,
    /// The id of the game whose end has been told, and its verdict at the time.
    ended: Option<(String, Option<Verdict>)>,
    /// The id of the game that has been debriefed.
    debriefed: String,
    /// How many drills have been told. `answers` counts the verdicts on them.
    drills: usize,
    answers: usize,
    shots: usize,
    /// The first game of the run of rematches whose chat is being told. `chat_count` is how many of
    /// its lines have been told.
    chat_run: String,
    chat_count: usize,
    /// What was last said to be wrong with the link.
    trouble: Option<String>,
    situation: Option<Situation>,
    /// What the computer's character was last told to have said.
    remark: String,
}

/// A passing state of affairs, which is mentioned when it begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Situation {
    DeadEnd,
    Lesson(Lesson),
    Par(usize),
    /// This side wants a rematch.
    Rematch(Side),
    WaitingFor(Side, Awaited),
    /// The part that is due of a game by post.
    Part(Next),
}

impl News {
    /// Has the shots after the first `shots` told again, as the screen has been wiped.
    pub fn retell_from(&mut self, shots: usize) {
        self.shots = shots;
    }

    pub fn take_told_items(&mut self) -> Vec<i64> {
        std::mem::take(&mut self.told_items)
    }

    pub fn since_last_time(&mut self, app: &App) -> Vec<String> {
        self.forget_screens_that_are_left(app.state());
        let mut lines: Vec<String> = Vec::new();
        if let Some(visitor) = app.visitor()
            && !std::mem::replace(&mut self.has_named_club, true)
        {
            lines.extend(words::club(&visitor.club));
        }
        let of_lobby = app
            .visitor()
            .map(|visitor| self.of_lobby(visitor, app))
            .unwrap_or_default();
        if let Some(notice) = app.notice()
            && notice.number != self.last_notice
        {
            self.last_notice = notice.number;
            // The lobby's line has the command, where the notice points to a menu.
            let news = notice
                .text
                .trim_end_matches(say!("news-it-is-in-the-menu"))
                .trim_end();
            if !of_lobby.iter().any(|line| line.starts_with(news)) {
                lines.push(news.into());
            }
        }
        if let State::Connecting(connecting) = app.state()
            && !self.has_invited
        {
            self.has_invited = true;
            lines.extend(describe::connecting(connecting));
        }
        lines.extend(of_lobby);
        if let State::Tournament(page) = app.state()
            && let Some(sheet) = page.sheet.as_ref().filter(|_| !page.is_on_the_way)
        {
            lines.extend(self.of_tournament(sheet, app));
        }
        // The answer to a dialog may bring another puzzle.
        if let State::Puzzle(PuzzleScreen::Open(solving)) = app.state()
            && app.popup().is_none()
        {
            lines.extend(self.puzzle.since_last_time(solving, app));
        }
        if let State::Training(training) = app.state() {
            lines.extend(self.of_training(training));
        }
        let Some(table) = app.state().table() else {
            return lines;
        };
        let view = &table.view;
        let seen = table.seen[table.viewer];
        if self.introduced != view.id {
            self.introduced = view.id.clone();
            self.shots = seen;
            self.trouble = None;
            lines.extend(describe::introduction(table));
        }
        lines.extend(words::volleys(view, table.viewer, self.shots..seen));
        self.shots = self.shots.max(seen);
        if self.chat_run != table.first_game {
            self.chat_run = table.first_game.clone();
            self.chat_count = 0;
        }
        // A game that is opened again may have kept fewer lines than were heard.
        let unheard = table.chat_count.saturating_sub(self.chat_count);
        self.chat_count = table.chat_count;
        for line in table
            .chat
            .iter()
            .skip(table.chat.len().saturating_sub(unheard))
        {
            if line.speaker == Side::Two {
                lines.push(say!(
                    "plain-says",
                    name = view.name(Side::Two),
                    text = line.text
                ));
            }
        }

        let link = &table.peer.link;
        let is_link_needed =
            view.winner().is_none() || (view.is_unfinished && *link == LinkState::Seeking);
        let trouble = words::link_trouble(view, &table.peer);
        if trouble != self.trouble && (is_link_needed || table.peer.paused_by.is_some()) {
            lines.push(trouble.clone().unwrap_or_else(|| all_is_well(table)));
            lines.extend(words::absence_commands(&table.peer).map(String::from));
        }
        self.trouble = trouble;
        // What follows a game is told after its result.
        let is_result_due = table.is_on_a_server()
            && matches!(app.state(), State::GameOver(_))
            && self.ended.as_ref().is_none_or(|(id, _)| *id != view.id);
        let situation = Situation::of(app.state(), table).filter(|_| !is_result_due);
        if let Some(new) = situation
            && situation != self.situation
        {
            lines.push(new.describe(table));
        }
        self.situation = situation;
        lines
    }

    /// What the computer's character has said since the last time.
    pub fn remark(&mut self, app: &App) -> Option<String> {
        let page = app.page()?;
        let character = page.character()?;
        let line = character.line.as_ref()?;
        let fresh = line.strip_prefix(&self.remark).unwrap_or(line).trim_start();
        self.remark.clone_from(line);
        (!fresh.is_empty()).then(|| {
            say!(
                "plain-says",
                name = character.level.shown_name(),
                text = fresh
            )
        })
    }

    /// A screen that the player comes back to is introduced again.
    fn forget_screens_that_are_left(&mut self, state: &State) {
        self.has_invited &= matches!(state, State::Connecting(_) | State::Room(_));
        self.tournament
            .take_if(|_| !matches!(state, State::Tournament(_)));
        if !matches!(state, State::Puzzle(PuzzleScreen::Open(_))) {
            self.puzzle = PuzzleNews::default();
        }
        if !matches!(state, State::Training(it) if !matches!(it.phase, Phase::Finished)) {
            self.drills = 0;
            self.answers = 0;
        }
        if matches!(state, State::Menu(_) | State::Lobby(_)) {
            self.introduced.clear();
            self.debriefed.clear();
            self.ended = None;
            self.situation = None;
        }
    }

    fn of_lobby(&mut self, visitor: &Visitor, app: &App) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        if visitor.seek != self.seek {
            self.seek = visitor.seek.clone();
            lines.extend(visitor.seek.as_ref().map(words::seeking));
        }
        let by_post = Pending::instead_of_waiting(visitor);
        if by_post != self.by_post {
            let advice = |it: &Pending| {
                format!("{} {}", it.description(app.time()), say!("plain-type-post"))
            };
            lines.extend(by_post.as_ref().map(advice));
            self.by_post = by_post;
        }
        if let (State::Room(_), Some(invitation)) = (app.state(), &visitor.invitation)
            && !std::mem::replace(&mut self.has_invited, true)
        {
            lines.push(words::invitation_state(invitation, app.time()));
            let link = invitation.link.iter();
            lines.extend(link.map(|link| format!("{} {}", say!("room-send-link"), link.address)));
            lines.push(say!("plain-type-cancel").into());
        }
        // During a game against a person, most of what is pending is about that game, so none is
        // told.
        let mut pending = Pending::all(visitor);
        if visitor.has_game || app.state().table().is_some_and(Table::is_on_a_server) {
            pending.retain(|it| !matches!(it, Pending::News(_)));
            self.pending = pending;
            return lines;
        }
        let is_told = |new: &&Pending| {
            self.pending
                .iter()
                .any(|old| old == *new && old.row() == new.row())
        };
        for fresh in pending.iter().filter(|it| !is_told(it)) {
            if fresh.is_for_the_visitor() {
                lines.push(fresh.with_command(app.time()));
            }
            if let Pending::News(item) = fresh {
                self.told_items.push(item.number);
            }
        }
        self.pending = pending;
        lines
    }

    /// Tells a tournament in full at first and at each new phase. In between, it tells only the
    /// standings, when the points change.
    fn of_tournament(&mut self, sheet: &Arc<TournamentSheet>, app: &App) -> Option<String> {
        let scores = |sheet: &TournamentSheet| -> Vec<(String, u32)> {
            sheet
                .standings
                .iter()
                .map(|it| (it.name.clone(), it.points))
                .collect()
        };
        match self
            .tournament
            .replace(sheet.clone())
            .filter(|told| told.phase == sheet.phase)
        {
            None => Some(words::tournament_in_full(sheet, app.time())),
            Some(told) => {
                (scores(&told) != scores(sheet)).then(|| words::standings_table(&sheet.standings))
            }
        }
    }

    fn of_training(&mut self, training: &Training) -> Vec<String> {
        match &training.phase {
            Phase::Asking { exercise, .. } if self.drills == training.answered => {
                self.drills += 1;
                describe::drill(&exercise.drill, self.drills)
            }
            Phase::Answered { exercise, answer } if self.answers < training.answered => {
                self.answers += 1;
                describe::solution(&exercise.drill, answer.at)
            }
            _ => Vec::new(),
        }
    }

    /// The lines after a result, which are given once for each game.
    pub fn debrief(&mut self, over: &GameOver, app: &App, is_browsing: bool) -> Vec<String> {
        let view = &over.table.view;
        let Some(debrief) = over.debrief().filter(|_| self.debriefed != view.id) else {
            return Vec::new();
        };
        self.debriefed = view.id.clone();
        let mut lines = words::debrief(view, debrief);
        lines.extend(debrief.dailies.iter().flat_map(words::calendar));
        lines.extend(
            debrief
                .dailies
                .iter()
                .map(|_| words::next_fleet(app.time_until_tomorrow())),
        );
        if let Some(shared) = over.shared_lines(app.is_ascii(), app.shared_address()) {
            lines.push(say!("plain-to-share").into());
            lines.extend(shared);
        }
        if over.sequel() == Some(Sequel::OwnChallenge) {
            lines.push(format!(
                "{} {}",
                say!("hunt-send-back"),
                say!("plain-command-for-challenge")
            ));
        }
        if debrief.admiral.is_some() && app.visitor().is_none() && !is_browsing {
            lines.push(say!("plain-command-for-expected").into());
        }
        lines
    }

    /// The result, the first time that it is asked for, and again if the verdict comes later.
    pub fn ending(&mut self, table: &Table) -> Vec<String> {
        let ended = Some((table.view.id.clone(), table.view.verdict.clone()));
        if self.ended == ended {
            return Vec::new();
        }
        self.ended = ended;
        describe::ending(table)
    }
}

fn all_is_well(table: &Table) -> String {
    if table.is_on_a_server() {
        say!("plain-player-is-back", name = table.view.name(Side::Two))
    } else {
        say!("plain-connected").into()
    }
}

impl Situation {
    fn of(state: &State, table: &Table) -> Option<Self> {
        match (state, table.view.next) {
            (State::Placement(placement), _) if placement.is_dead_end => Some(Self::DeadEnd),
            _ if !table.view.may_play() => None,
            (State::GameOver(_), _) => table.peer.rematch_asker().map(Self::Rematch),
            (_, next) if words::post_part(&table.view, &table.peer).is_some() => {
                Some(Self::Part(next))
            }
            // A shot's answer comes at once, unless the link is in trouble, which is told instead.
            (_, Next::Peer(_, Awaited::Answer)) => None,
            (_, Next::Peer(side, awaited)) => Some(Self::WaitingFor(side, awaited)),
            _ => state
                .lesson()
                .map(Self::Lesson)
                .or(table.view.par.map(Self::Par)),
        }
    }

    fn describe(self, table: &Table) -> String {
        let view = &table.view;
        match self {
            Self::Part(_) => words::post_part(view, &table.peer).unwrap_or_default(),
            Self::DeadEnd => format!(
                "{} {}",
                sentence(say!("game-dead-end")),
                say!("plain-way-out-of-dead-end")
            ),
            Self::Lesson(lesson) => super::campaign::lesson(lesson),
            Self::Par(par) => say!("plain-par", par),
            Self::Rematch(asker) => words::rematch(view, asker),
            Self::WaitingFor(side, awaited) => {
                sentence(words::waiting_for_peer(view, side, awaited))
            }
        }
    }
}
