//! A game, and how it looks from the seat at this keyboard.

use super::draft_move::MoveInput;
use super::trigger::Trigger;
use crate::ai::SeedStream;
use crate::app::{Context, Cursor, Effect, Job, JobId};
use crate::game::{BattleKind, BySide, Chart, Move, Rng, Side};
use crate::model::{
    Awaited, Connection, Game, LinkState, Next, Occasion, PeerState, Referee, View,
};
use std::collections::VecDeque;
use std::time::Duration;

pub struct ChatLine {
    pub speaker: Side,
    pub text: String,
    /// How many shots had been seen when the line was said.
    pub after: usize,
}

/// Who decides what happens in a game.
pub(super) enum Authority {
    Here(Referee),
    /// The peer protocol or a server decides, and this is the copy of the game that it last sent.
    Elsewhere(Game),
}

/// How many games the player has had against the computer's level, which picks the character's lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EarlierGames {
    NotCounted,
    Counting(JobId),
    Counted(usize),
}

pub struct Table {
    pub(super) authority: Authority,
    /// The game as the viewer may see it.
    pub view: View,
    /// The side whose view is on the screen.
    pub viewer: Side,
    /// How much of the log each person has watched land.
    pub seen: BySide<usize>,
    pub cursors: BySide<Cursor>,
    pub shows_odds: bool,
    /// The time at which fires stop flickering, so that an idle game draws nothing.
    pub fires_rest_at: Duration,
    pub peer: PeerState,
    /// When the peer's state was heard, which its clocks count from.
    peer_heard_at: Duration,
    /// Whether the bell has been rung for the viewer's clock since it was last high or stopped.
    has_warned_of_clock: bool,
    /// The job that is working out a hunt's par.
    pub(super) par_job: Option<JobId>,
    pub(super) earlier_games: EarlierGames,
    pub is_muted: bool,
    pub chat: VecDeque<ChatLine>,
    /// How many lines of chat there have been, including those no longer kept.
    pub chat_count: usize,
    /// The number of the last of a server's remarks that has been taken into the chat.
    last_remark: u64,
    /// The id of the first game in this run of rematches, which share their chat.
    pub first_game: String,
    /// How many earlier games each side has won in this run of rematches.
    pub wins: BySide<usize>,
    /// What the viewer has pressed towards their moves, ahead of their turn.
    pub(super) early_inputs: VecDeque<MoveInput>,
    pub(super) trigger: Trigger,
    /// The viewer's move, from when it is sent to an authority elsewhere until its result comes.
    pub(super) unanswered: Option<Move>,
    pub(super) rng: Rng,
}

impl Table {
    pub const MAX_CHAT_CHARS: usize = 200;
    /// Lines of chat kept; older ones have long left the screen.
    pub const MAX_CHAT_LINES: usize = 50;
    /// A fire changes its shape this often.
    pub const FIRE_BEAT: Duration = Duration::from_millis(250);

    pub(in crate::app) fn new(game: Game) -> Box<Self> {
        let last_shot = |side: Side| game.battle.chart(side).shots().last().map(|shot| shot.at);
        let view = View::for_seat(&game, Side::One);
        let mut trigger = Trigger::default();
        // While the computer hides its fleet there is nothing to skip, so Enter is the first shot.
        if view.computer.is_some() && !view.has_begun && view.battle.first() == Side::One {
            trigger.note_aim();
        }
        Box::new(Self {
            view,
            viewer: Side::One,
            seen: BySide::from_fn(|_| game.battle.shot_count()),
            cursors: BySide::from_fn(|side| {
                Cursor::at(last_shot(side).unwrap_or(game.rules().size().centre()))
            }),
            shows_odds: false,
            fires_rest_at: Duration::ZERO,
            peer: PeerState::default(),
            peer_heard_at: Duration::ZERO,
            has_warned_of_clock: false,
            par_job: None,
            earlier_games: EarlierGames::NotCounted,
            is_muted: false,
            chat: VecDeque::new(),
            chat_count: 0,
            last_remark: 0,
            first_game: game.id.clone(),
            wins: BySide::from_fn(|side| {
                game.remote().map_or(0, |remote| remote.score[side].into())
            }),
            early_inputs: VecDeque::new(),
            trigger,
            unanswered: None,
            rng: SeedStream::Shuffle.rng(game.seed),
            authority: match game.mode.connection() {
                None => Authority::Here(Referee::new(game)),
                Some(_) => Authority::Elsewhere(game),
            },
        })
    }

    /// The game may hold a hidden fleet, so only the state machine has it.
    pub(in crate::app) fn game(&self) -> &Game {
        match &self.authority {
            Authority::Here(referee) => referee.game(),
            Authority::Elsewhere(copy) => copy,
        }
    }

    #[cfg(any(test, feature = "measurements"))]
    pub fn hidden_game(&self) -> &Game {
        self.game()
    }

    /// Rebuilds the view. Call it after any change to the game or to the viewer.
    pub(super) fn refresh_view(&mut self) {
        self.view = View::for_seat(self.game(), self.viewer);
    }

    pub(super) fn turn_to(&mut self, viewer: Side) {
        self.viewer = viewer;
        self.shows_odds = false;
        self.trigger.has_aimed = false;
        self.refresh_view();
    }

    /// Moves on to a rematch, keeping the chat and the score.
    pub(super) fn restart(&mut self, game: Game) {
        let mut chat = std::mem::take(&mut self.chat);
        for line in &mut chat {
            line.after = 0;
        }
        *self = Self {
            wins: self.score(),
            chat,
            chat_count: self.chat_count,
            last_remark: self.last_remark,
            first_game: self.first_game.clone(),
            is_muted: self.is_muted,
            ..*Self::new(game)
        };
    }

    /// Starts the job that works out the par, if the game is a hunt that has none yet.
    pub(super) fn ask_for_par(&mut self, context: &mut Context) {
        let game = self.game();
        let lacks_par = game.hunt().is_some_and(|hunt| hunt.par.is_none());
        let fleet = game.fleet(Side::Two).filter(|_| lacks_par);
        self.par_job = fleet.map(|fleet| context.start_job(Job::Par(Box::new(fleet))));
    }

    pub fn awaits_par(&self) -> bool {
        self.par_job.is_some()
    }

    /// Whether rematches can follow, with a running score.
    pub fn keeps_score(&self) -> bool {
        self.view.occasion == Occasion::Casual
    }

    /// The games that each side has won in this run of rematches, including this one once its end
    /// has been seen.
    pub fn score(&self) -> BySide<usize> {
        let is_seen = self.seen[self.viewer] == self.view.battle.shot_count();
        BySide::from_fn(|side| {
            self.wins[side] + usize::from(is_seen && self.view.counted_winner() == Some(side))
        })
    }

    /// A side's chart as far as the viewer has watched.
    pub fn chart(&self, side: Side) -> Chart {
        self.view.battle.chart_at(side, self.seen[self.viewer])
    }

    /// Whether the screen may show something that the other person at this keyboard must not see.
    pub(super) fn must_be_covered(&self) -> bool {
        self.view.shares_keyboard() && self.view.own_side.is_some() && self.view.result.is_none()
    }

    /// The side whose waters are on the left. Side by side, the boards keep their places.
    pub fn left(&self) -> Side {
        match self.view.battle.kind() {
            BattleKind::Hunt => Side::Two,
            BattleKind::TwoSided => self.view.own_side.unwrap_or(Side::One),
        }
    }

    pub fn is_on_a_server(&self) -> bool {
        self.view.connection == Some(Connection::Server)
    }

    /// Whether the game may be abandoned. It may not while the opponent is there and playing,
    /// unless a server would still call it off.
    pub fn can_abandon(&self) -> bool {
        let view = &self.view;
        let is_free_to_go = match view.connection {
            Some(Connection::Server) => view.may_play() && view.may_be_called_off,
            Some(Connection::Host | Connection::Guest) => {
                !self.is_connected() || view.winner().is_some()
            }
            None => false,
        };
        is_free_to_go && view.is_unfinished
    }

    /// The number of volleys and lines of chat in the log.
    pub fn log_length(&self) -> usize {
        self.view.battle.volleys().len() + self.chat.len()
    }

    pub(super) fn set_peer_state(&mut self, peer: PeerState, context: &Context) {
        self.wins = peer.earlier_wins.unwrap_or(self.wins);
        let is_muted = context.settings().mutes(self.view.name(Side::Two));
        let last_remark = self.last_remark;
        for remark in peer.chat.iter().filter(|it| it.number > last_remark) {
            self.last_remark = remark.number;
            if remark.speaker == Side::One || !is_muted {
                self.add_chat_after(remark.after, remark.speaker, remark.text.clone());
            }
        }
        self.peer = peer;
        self.peer_heard_at = context.now;
    }

    /// The time on a side's clock, or `None` unless it is running.
    pub fn time_left(&self, side: Side, now: Duration) -> Option<Duration> {
        Some((self.peer_heard_at + self.peer.time_left[side]?).saturating_sub(now))
    }

    /// What is left on the viewer's own clock, if that is running low.
    pub fn low_time_left(&self, now: Duration) -> Option<Duration> {
        const LOW: Duration = Duration::from_secs(15);
        self.time_left(self.view.own_side?, now)
            .filter(|&left| left <= LOW)
    }

    pub(in crate::app) fn warn_of_low_clock(&mut self, context: &mut Context) {
        let is_low = self.low_time_left(context.now).is_some();
        if is_low && !self.has_warned_of_clock {
            context.emit(Effect::Bell);
        }
        self.has_warned_of_clock = is_low;
    }

    /// Whether the game waits for the other player to place or to fire.
    pub(super) fn is_opponents_move(&self) -> bool {
        matches!(
            self.view.next,
            Next::Peer(Side::Two, Awaited::Fleet | Awaited::Shot)
        )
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

    pub fn is_connected(&self) -> bool {
        self.peer.link == LinkState::Connected
    }

    /// Whether a line of chat or an offer would get to the other player. A server keeps it for one
    /// who is away.
    pub fn may_reach_peer(&self) -> bool {
        let has_gone = !self.view.is_unfinished && self.peer.link == LinkState::Left;
        self.is_connected() || (self.is_on_a_server() && !has_gone)
    }

    /// Lets the viewer see the log up to `landed`.
    pub(super) fn show(&mut self, landed: usize, context: &mut Context) {
        let mut fresh = self
            .view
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
        self.add_chat_after(self.seen[self.viewer], speaker, text);
    }

    /// A line is never put after a shot that the viewer has not watched.
    fn add_chat_after(&mut self, shots: usize, speaker: Side, text: String) {
        if self.chat.len() == Self::MAX_CHAT_LINES {
            self.chat.pop_front();
        }
        self.chat.push_back(ChatLine {
            speaker,
            text,
            after: shots.min(self.seen[self.viewer]),
        });
        self.chat_count += 1;
    }
}
