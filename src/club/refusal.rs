//! Why a server does not do what a visitor has asked.

use super::{shown_player_name, shown_rules_name};
use crate::language::say;
use crate::text::with_commas;

/// It is worded when it is displayed, so any thread can make one for any visitor.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    // The visit
    #[error("{}", say!("refusal-visit-finished"))]
    VisitFinished,
    #[error("{}", say!("refusal-too-many-requests"))]
    TooManyRequests,
    #[error("{}", say!("refusal-chat-too-fast"))]
    ChatTooFast,
    #[error("{}", say!("refusal-listener-has-left", name = shown_player_name(name)))]
    ListenerHasLeft { name: String },
    #[error("{}", say!("refusal-not-stored", cause))]
    NotStored { cause: String },

    // Games
    #[error("{}", say!("refusal-no-seat"))]
    NoSeat,
    #[error("{}", say!("refusal-no-seat-at-this-game"))]
    NoSeatAtThisGame,
    #[error("{}", say!("refusal-no-seat-at-that-game"))]
    NoSeatAtThatGame,
    #[error("{}", say!("refusal-game-over"))]
    GameOver,
    #[error("{}", say!("refusal-no-unfinished-game"))]
    NoUnfinishedGame,
    #[error("{}", say!("refusal-cannot-claim-win"))]
    CannotClaimWin,
    #[error("{}", say!("refusal-cannot-call-off"))]
    CannotCallOff,
    #[error("{}", say!("refusal-nobody-to-watch", name))]
    NobodyToWatch { name: String },
    #[error("{}", say!("refusal-too-many-spectators"))]
    TooManySpectators,
    #[error("{}", say!("refusal-too-many-open-games", name, count))]
    TooManyOpenGames { name: String, count: usize },
    #[error("{}", say!("refusal-player-has-gone"))]
    PlayerHasGone,
    #[error("{}", say!("refusal-hunt-not-kept"))]
    HuntNotKept,
    #[error("{}", say!("refusal-fleet-already-set"))]
    FleetAlreadySet,
    #[error("{}", say!("refusal-logbook-full", count))]
    LogbookFull { count: u32 },

    // Challenges and games by post
    #[error("{}", say!("refusal-that-is-you"))]
    ThatIsYou,
    #[error("{}", say!("refusal-too-many-challenges", name))]
    TooManyChallenges { name: String },
    #[error("{}", say!("refusal-not-taking-challenges", name = shown_player_name(name)))]
    NotTakingChallenges { name: String },
    #[error("{}", say!("refusal-challenge-withdrawn"))]
    ChallengeWithdrawn,
    #[error("{}", say!("refusal-no-offer", name))]
    NoOffer { name: String },
    #[error("{}", say!("refusal-too-many-blocked", count))]
    TooManyBlocked { count: usize },
    #[error("{}", say!("refusal-guest-by-post", name))]
    GuestByPost { name: String },
    #[error("{}", say!("refusal-bot-by-post", name))]
    BotByPost { name: String },
    #[error("{}", say!("refusal-offer-gone"))]
    OfferGone,
    #[error("{}", say!("refusal-no-offer-in-queue"))]
    NoOfferInQueue,
    #[error("{}", say!("refusal-bot-plays-only", name, rules = shown_rules_name(rules)))]
    BotPlaysOnly { name: String, rules: String },
    #[error("{}", say!("refusal-bot-needs-preset", name))]
    BotNeedsPreset { name: String },
    #[error("{}", say!("refusal-bot-needs-unrated", name))]
    BotNeedsUnrated { name: String },
    #[error("{}", say!("refusal-bot-needs-clock", name))]
    BotNeedsClock { name: String },

    // Rated games
    #[error("{}", say!("refusal-rated-without-clock"))]
    RatedWithoutClock,
    #[error("{}", say!("refusal-rated-with-guest", name))]
    RatedWithGuest { name: String },
    #[error("{}", say!("refusal-rated-with-bot"))]
    RatedWithBot,
    #[error("{}", say!("refusal-rated-with-own-rules"))]
    RatedWithOwnRules,
    #[error("{}", say!("refusal-no-rated-games"))]
    NoRatedGames,
    #[error("{}", say!("refusal-rates-only", presets = with_commas(presets)))]
    RatesOnly { presets: Vec<String> },

    // Rooms
    #[error("{}", say!("refusal-link-used-up", fate = fate.to_string()))]
    LinkUsedUp { fate: InvitationFate },
    #[error("{}", say!("refusal-own-invitation-in-the-way", fate = fate.to_string()))]
    OwnInvitationInTheWay { fate: InvitationFate },
    #[error("{}", say!("refusal-room-name-length", count))]
    RoomNameLength { count: usize },
    #[error("{}", say!("refusal-room-in-use", host, friend))]
    RoomInUse { host: String, friend: String },
    #[error("{}", say!("refusal-no-invitation"))]
    NoInvitation,

    // Tournaments
    #[error("{}", say!("tournament-tournaments-need-an-account"))]
    TournamentNeedsAccount,
    #[error("{}", say!("refusal-tournament-needs-preset"))]
    TournamentNeedsPreset,
    #[error("{}", say!("refusal-tournament-needs-clock"))]
    TournamentNeedsClock,
    #[error("{}", say!("refusal-tournament-name-taken", tournament))]
    TournamentNameTaken { tournament: String },
    #[error("{}", say!("refusal-too-many-own-tournaments", count))]
    TooManyOwnTournaments { count: usize },
    #[error("{}", say!("refusal-too-many-tournaments"))]
    TooManyTournaments,
    #[error("{}", say!("refusal-not-organiser", tournament))]
    NotOrganiser { tournament: String },
    #[error("{}", say!("refusal-tournament-started-already", tournament))]
    TournamentStartedAlready { tournament: String },
    #[error("{}", say!("refusal-closed-to-bots", tournament))]
    ClosedToBots { tournament: String },
    #[error("{}", say!("refusal-tournament-full", tournament, count))]
    TournamentFull { tournament: String, count: usize },
    #[error("{}", say!("refusal-no-such-entrant", name, tournament))]
    NoSuchEntrant { name: String, tournament: String },
    #[error("{}", say!("refusal-cannot-remove-rival"))]
    CannotRemoveRival,
    #[error("{}", say!("refusal-cannot-void-own-loss"))]
    CannotVoidOwnLoss,
    #[error("{}", say!("refusal-cannot-void-rivals-win"))]
    CannotVoidRivalsWin,
    #[error("{}", say!("refusal-pair-has-played-again"))]
    PairHasPlayedAgain,
    #[error("{}", say!("refusal-pair-is-playing-again"))]
    PairIsPlayingAgain,
    #[error("{}", say!("refusal-tournament-time-up", tournament))]
    TournamentTimeUp { tournament: String },
    #[error("{}", say!("refusal-tournament-over", tournament))]
    TournamentOver { tournament: String },
    #[error("{}", say!("refusal-standings-final", tournament))]
    StandingsFinal { tournament: String },
    #[error("{}", say!("refusal-removed-from-tournament", tournament))]
    RemovedFromTournament { tournament: String },
    #[error("{}", say!("refusal-not-in-tournament", tournament))]
    NotInTournament { tournament: String },
    #[error("{}", say!("refusal-played-everyone", tournament))]
    PlayedEveryone { tournament: String },
    #[error("{}", say!("refusal-post-needs-league"))]
    PostNeedsLeague,
    #[error("{}", say!("refusal-league-not-started", tournament))]
    LeagueNotStarted { tournament: String },
    #[error("{}", say!("refusal-no-post-game-against", name))]
    NoPostGameAgainst { name: String },
    #[error("{}", say!("refusal-nobody-left-by-post"))]
    NobodyLeftByPost,
    #[error("{}", say!("refusal-no-such-tournament", tournament))]
    NoSuchTournament { tournament: String },
    #[error("{}", say!("refusal-no-such-player-or-tournament", name))]
    NoSuchPlayerOrTournament { name: String },
    #[error("{}", say!("refusal-no-such-result", number))]
    NoSuchResult { number: i64 },

    // Names
    #[error("{}", say!("account-name-like-code"))]
    NameLikeCode,
    #[error("{}", say!("account-empty-name"))]
    EmptyName,
    #[error("{}", say!("account-mixed-directions-in-name"))]
    MixedDirectionsInName,
    #[error("{}", say!("account-space-in-name", allowed))]
    SpaceInName { allowed: &'static str },
    #[error("{}", say!("account-character-in-name", character, allowed))]
    CharacterInName {
        character: char,
        allowed: &'static str,
    },
    #[error("{}", say!("account-unseen-character-in-name", code = code_point(*character), allowed))]
    UnseenCharacterInName {
        character: char,
        allowed: &'static str,
    },
    #[error("{}", say!("account-name-too-long", count))]
    NameTooLong { count: usize },
    #[error("{}", say!("account-bad-start-of-name"))]
    BadStartOfName,
    #[error("{}", say!("account-name-reserved", name))]
    NameReserved { name: String },
    #[error("{}", say!("account-name-taken", name))]
    NameTaken { name: String },
    #[error("{}", say!("account-name-too-alike", name, other))]
    NameTooAlike { name: String, other: String },
    #[error("{}", say!("account-too-many-renames"))]
    TooManyRenames,
    #[error("{}", say!("account-tournament-name-length", count))]
    TournamentNameLength { count: usize },
    #[error("{}", say!("account-bad-start-of-tournament-name"))]
    BadStartOfTournamentName,
    #[error("{}", say!("account-control-in-tournament-name"))]
    ControlInTournamentName,
    #[error("{}", say!("account-tournament-name-is-command", name))]
    TournamentNameIsCommand { name: String },

    // Accounts, keys and codes
    #[error("{}", say!("account-no-key-opens-it", name))]
    NoKeyOpensIt { name: String },
    #[error("{}", say!("account-needs-another-name", reason = reason.to_string()))]
    NeedsAnotherName { reason: Box<Refusal> },
    #[error("{}", say!("account-no-game-under-code"))]
    NoGameUnderCode,
    #[error("{}", say!("account-too-many-from-address"))]
    TooManyFromAddress,
    #[error("{}", say!("account-no-room-for-accounts"))]
    NoRoomForAccounts,
    #[error("{}", say!("account-no-such-account", name))]
    NoSuchAccount { name: String },
    #[error("{}", say!("account-has-gone"))]
    AccountHasGone,
    #[error("{}", say!("account-guest-has-no-account"))]
    GuestHasNoAccount,
    #[error("{}", say!("account-in-use-elsewhere"))]
    InUseElsewhere,
    #[error("{}", say!("account-changed-meanwhile"))]
    ChangedMeanwhile,
    #[error("{}", say!("account-code-length", count, short, long))]
    CodeLength {
        count: usize,
        short: usize,
        long: usize,
    },
    #[error("{}", say!("account-too-many-wrong-codes"))]
    TooManyWrongCodes,
    #[error("{}", say!("account-wrong-link-code"))]
    WrongLinkCode,
    #[error("{}", say!("account-wrong-recovery-code"))]
    WrongRecoveryCode,
    #[error("{}", say!("account-code-just-used"))]
    CodeJustUsed,
    #[error("{}", say!("account-browser-is-only-way-in", name))]
    BrowserIsOnlyWayIn { name: String },
    #[error("{}", say!("account-key-is-only-way-in", name))]
    KeyIsOnlyWayIn { name: String },
    #[error("{}", say!("account-no-such-key", key))]
    NoSuchKey { key: String },
    #[error("{}", say!("account-ambiguous-key", key))]
    AmbiguousKey { key: String },
    #[error("{}", say!("account-only-key"))]
    OnlyKey,
    #[error("{}", say!("account-too-many-keys", count))]
    TooManyKeys { count: usize },
}

/// What became of an invitation that is no longer open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationFate {
    #[error("{}", say!("refusal-invitation-host-has-left"))]
    HostHasLeft,
    #[error("{}", say!("refusal-invitation-taken-up", host))]
    TakenUp { host: String },
    #[error("{}", say!("refusal-invitation-cancelled", host))]
    Cancelled { host: String },
    #[error("{}", say!("refusal-invitation-lapsed", host))]
    Lapsed { host: String },
}

/// `U+200B`
fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}
