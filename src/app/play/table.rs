//! A game, and how it looks from the seat at this keyboard.

use crate::ai::SeedStream;
use crate::app::{Context, Cursor, Effect};
use crate::game::{BySide, Chart, Coord, Rng, Side};
use crate::model::{Game, LinkState, Mode, Next, PeerState};
use crate::text::joined;
use std::collections::VecDeque;
use std::time::Duration;

/// Lines of chat kept; older ones have long left the screen.
const MAX_CHAT_LINES: usize = 50;

pub struct ChatLine {
    pub speaker: Side,
    pub text: String,
    /// How many shots had been seen when it was said.
    pub after: usize,
}

pub(super) enum Queued {
    /// Enter or a click on this cell.
    Pressed(Coord),
    Typed(Vec<Coord>),
}

pub struct Table {
    pub game: Game,
    /// Whose side the screen is on.
    pub viewer: Side,
    /// How much of the log each person has watched land.
    pub seen: BySide<usize>,
    pub cursors: BySide<Cursor>,
    pub shows_odds: bool,
    /// Fires move until then and rest after it, so that an idle game draws nothing.
    pub fires_rest_at: Duration,
    pub peer: PeerState,
    /// When that was heard, which its clocks count from.
    peer_heard_at: Duration,
    pub is_muted: bool,
    pub chat: VecDeque<ChatLine>,
    /// Every line of chat there has been, including those no longer kept.
    pub chat_count: usize,
    /// Earlier games won in this run of rematches.
    pub wins: BySide<usize>,
    /// Shots chosen ahead of the viewer's turn.
    pub(super) queued: VecDeque<Queued>,
    pub(super) rng: Rng,
}

impl Table {
    pub const MAX_CHAT_CHARS: usize = 200;
    /// A fire changes its shape this often.
    pub const FIRE_BEAT: Duration = Duration::from_millis(250);

    pub(in crate::app) fn new(game: Game) -> Box<Self> {
        let last_shot = |side: Side| game.battle.chart(side).shots().last().map(|shot| shot.at);
        Box::new(Self {
            viewer: Side::One,
            seen: BySide::from_fn(|_| game.battle.shot_count()),
            cursors: BySide::from_fn(|side| {
                Cursor::at(last_shot(side).unwrap_or(game.rules().size().centre()))
            }),
            shows_odds: false,
            fires_rest_at: Duration::ZERO,
            peer: PeerState::default(),
            peer_heard_at: Duration::ZERO,
            is_muted: false,
            chat: VecDeque::new(),
            chat_count: 0,
            wins: BySide::from_fn(|side| {
                game.remote()
                    .map_or(0, |remote| remote.score[side as usize].into())
            }),
            queued: VecDeque::new(),
            rng: SeedStream::Shuffle.rng(game.seed),
            game,
        })
    }

    /// Moves on to the next game of the run.
    pub(super) fn restart(&mut self, game: Game) {
        *self = Self {
            wins: self.score(),
            chat_count: self.chat_count,
            is_muted: self.is_muted,
            ..*Self::new(game)
        };
    }

    /// The games won in this run, this one included.
    pub fn score(&self) -> BySide<usize> {
        let is_seen = self.seen[self.viewer] == self.game.battle.shot_count();
        BySide::from_fn(|side| {
            self.wins[side] + usize::from(is_seen && self.game.counted_winner() == Some(side))
        })
    }

    /// A side's chart as far as the viewer has watched.
    pub fn chart(&self, side: Side) -> Chart {
        self.game.battle.chart_at(side, self.seen[self.viewer])
    }

    /// Whether the screen may show something that the other side must not see.
    pub fn has_secrets(&self) -> bool {
        self.game.winner().is_none() && !(self.game.is_side_by_side() && self.game.has_begun())
    }

    /// The side whose ships the screen shows, if it shows any.
    pub fn shown_fleet(&self) -> Option<Side> {
        let is_hidden = self.game.is_side_by_side() && self.game.has_begun();
        let has_fleet = self.game.hunt().is_none() && !self.game.is_spectated();
        (has_fleet && !is_hidden).then_some(self.viewer)
    }

    /// The side whose waters are on the left. Side by side, the boards keep their places.
    pub fn left(&self) -> Side {
        match self.game.hunt() {
            Some(_) => Side::Two,
            None => self.shown_fleet().unwrap_or(Side::One),
        }
    }

    /// Side by side, the keys are the next shooter's from the moment that a shot is fired.
    pub(super) fn follow_turn(&mut self, context: &mut Context) {
        if let Next::Aim(side) = self.game.next()
            && self.game.is_side_by_side()
            && side != self.viewer
        {
            self.seen[side] = self.seen[self.viewer];
            self.viewer = side;
            self.shows_odds = false;
            self.drop_queued("the turn has passed", context);
        }
    }

    /// The volleys and lines of chat.
    pub fn log_length(&self) -> usize {
        self.game.battle.volleys().len() + self.chat.len()
    }

    pub(super) fn hear(&mut self, peer: PeerState, context: &Context) {
        self.peer = peer;
        self.peer_heard_at = context.now;
    }

    /// `None` unless that side's clock is running.
    pub fn time_left(&self, side: Side, now: Duration) -> Option<Duration> {
        Some((self.peer_heard_at + self.peer.time_left[side]?).saturating_sub(now))
    }

    /// How long it is until a fire flickers or rests, or a clock shows another second.
    pub(in crate::app) fn time_to_next_beat(&self, now: Duration) -> Option<Duration> {
        let clocks = Side::BOTH
            .into_iter()
            .filter_map(|side| self.time_left(side, now));
        let seconds = clocks
            .filter(|left| !left.is_zero())
            .map(|left| Duration::from_nanos(left.subsec_nanos().into()));
        let into_beat = Duration::from_nanos((now.as_nanos() % Self::FIRE_BEAT.as_nanos()) as u64);
        let flicker = (now < self.fires_rest_at)
            .then(|| (Self::FIRE_BEAT - into_beat).min(self.fires_rest_at - now));
        seconds.chain(flicker).min()
    }

    pub fn has_chat(&self) -> bool {
        self.game.is_online() && !self.game.is_spectated()
    }

    pub fn is_connected(&self) -> bool {
        self.peer.link == LinkState::Connected
    }

    pub fn queued_cells(&self) -> Vec<Coord> {
        let mut cells: Vec<Coord> = Vec::new();
        for queued in &self.queued {
            match queued {
                Queued::Pressed(at) => cells.push(*at),
                Queued::Typed(typed) => cells.extend(typed),
            }
        }
        cells
    }

    /// Says so, if shots that were chosen ahead can no longer be fired.
    pub(super) fn drop_queued(&mut self, reason: &str, context: &mut Context) {
        let cells = self.queued_cells();
        if !cells.is_empty() {
            context.refuse_for_good(format!(
                "{reason}, so nothing was fired at {}",
                joined(cells, ", ")
            ));
        }
        self.queued.clear();
    }

    pub fn can_resign(&self) -> bool {
        let is_own = !self.game.is_hot_seat() && !self.game.is_spectated();
        is_own && self.game.has_begun() && self.game.next() != Next::Over
    }

    /// An opponent who is there and playing cannot be given up on, unless a referee has seen no shot yet.
    pub fn can_abandon(&self) -> bool {
        if self.game.refereed().is_some() {
            return self.has_chat()
                && self.game.is_unfinished()
                && self.game.battle.shot_count() == 0;
        }
        let is_playing = self.is_connected() && self.game.winner().is_none();
        self.game.remote().is_some() && self.game.is_unfinished() && !is_playing
    }

    pub fn allows_odds(&self) -> bool {
        match &self.game.mode {
            Mode::Computer(..) | Mode::HotSeat(_) => true,
            Mode::Network(remote) => remote.odds_allowed,
            Mode::Refereed(refereed) => !refereed.is_rated() && !self.game.is_spectated(),
            Mode::Hunt(_) => false,
        }
    }

    /// Lets the viewer see the log up to `landed`.
    pub(super) fn show(&mut self, landed: usize, context: &mut Context) {
        let mut fresh = self
            .game
            .battle
            .log()
            .take(landed)
            .skip(self.seen[self.viewer]);
        if context.settings().bell && fresh.any(|(_, shot)| shot.hits() > 0) {
            context.emit(Effect::Bell);
        }
        self.seen[self.viewer] = landed;
    }

    pub(super) fn add_chat(&mut self, speaker: Side, text: String) {
        if self.chat.len() == MAX_CHAT_LINES {
            self.chat.pop_front();
        }
        self.chat.push_back(ChatLine {
            speaker,
            text,
            after: self.seen[self.viewer],
        });
        self.chat_count += 1;
    }
}
