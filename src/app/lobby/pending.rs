//! What is waiting for a visitor. The main menu and the lobby both list it first.

use crate::app::page::RowId;
use crate::app::selection::HasRowId;
use crate::club::{
    KeptGame, LobbyOrder, NewsItem, OpenOffer, Partner, PostGame, PostState, RoomInvitation, Seek,
    Visitor, shown_player_name,
};
use crate::game::Rules;
use crate::language::say;
use crate::text::{same_name, sentence};
use crate::words;
use jiff::Timestamp;

#[derive(Clone, Debug, Eq)]
pub enum Pending {
    /// The visitor's live game, which they have left.
    Game,
    Offer(Seek),
    Post(PostGame),
    Kept(KeptGame),
    News(NewsItem),
    Invitation(RoomInvitation),
    /// Someone else's game in the queue by post.
    OpenOffer(OpenOffer),
    /// The rules of a game that the visitor has waited for, and could leave by post instead.
    OfferToLeave(Rules),
}

/// Two are equal if they are about the same thing, so that a selection stays on its row when a name
/// or a state changes.
impl PartialEq for Pending {
    fn eq(&self, other: &Self) -> bool {
        self.row_id() == other.row_id()
    }
}

impl HasRowId for Pending {
    fn row_id(&self) -> RowId {
        match self {
            Self::Offer(offer) => RowId::of_variant(self, offer.challenger()),
            Self::Post(PostGame { id, .. }) | Self::Kept(KeptGame { id, .. }) => {
                RowId::of_variant(self, id)
            }
            Self::News(item) => RowId::of_variant(self, item.number),
            Self::Game | Self::Invitation(_) | Self::OpenOffer(_) | Self::OfferToLeave(_) => {
                RowId::of_variant(self, ())
            }
        }
    }
}

impl Pending {
    /// All that waits for the visitor, the most pressing first.
    pub fn all(visitor: &Visitor) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        all.extend(visitor.has_game.then_some(Self::Game));
        all.extend(visitor.offers.iter().cloned().map(Self::Offer));
        all.extend(visitor.kept_games.iter().cloned().map(Self::Kept));
        all.extend(visitor.news.iter().cloned().map(Self::News));
        all.extend(visitor.post_games.iter().cloned().map(Self::Post));
        all.extend(Self::ways_to_a_game(visitor));
        all
    }

    /// The things that lead to a game, though nobody is waiting on the visitor for them.
    pub fn ways_to_a_game(visitor: &Visitor) -> impl Iterator<Item = Self> + use<> {
        let invitation = visitor.invitation.clone().map(Self::Invitation);
        let open_offer = visitor.open_offer.clone().map(Self::OpenOffer);
        [invitation, open_offer, Self::offer_to_leave(visitor)]
            .into_iter()
            .flatten()
    }

    fn offer_to_leave(visitor: &Visitor) -> Option<Self> {
        let seek = visitor.seek.as_ref().filter(|_| visitor.may_leave_offer)?;
        Some(Self::OfferToLeave(seek.conditions.rules.clone()))
    }

    /// What someone who is waiting in the queue could do by post instead.
    pub fn instead_of_waiting(visitor: &Visitor) -> Option<Self> {
        visitor
            .seek
            .as_ref()
            .filter(|seek| seek.partner == Partner::Anyone)?;
        let open_offer = visitor.open_offer.clone().map(Self::OpenOffer);
        Self::offer_to_leave(visitor).or(open_offer)
    }

    /// The order that takes up what [`Self::instead_of_waiting`] offers.
    pub fn order_by_post(&self) -> Option<LobbyOrder> {
        match self {
            Self::OpenOffer(offer) => Some(LobbyOrder::TakeOpenOffer(offer.rules.clone())),
            Self::OfferToLeave(rules) => Some(LobbyOrder::MatchByPost(rules.clone())),
            _ => None,
        }
    }

    /// Whether this waits for the visitor in particular.
    pub fn is_for_the_visitor(&self) -> bool {
        !matches!(
            self,
            Self::Post(PostGame {
                state: PostState::OfferedToThem | PostState::TheirPart | PostState::OfferedToAnyone,
                ..
            }) | Self::Invitation(_)
                | Self::OpenOffer(_)
                | Self::OfferToLeave(_)
        )
    }

    /// The label and the value of this item's row.
    pub fn row(&self) -> (String, String) {
        match self {
            Self::Game => (say!("lobby-back-to-game").into(), String::new()),
            Self::Offer(offer) => (
                offer.challenger().into(),
                say!("lobby-challenges-you").into(),
            ),
            Self::Post(game) => (
                shown_player_name(&game.offer.opponent).into(),
                words::post_state(game.state).into(),
            ),
            Self::Kept(game) => words::kept_row(game),
            Self::News(item) => words::news_row(item),
            Self::Invitation(_) => (
                say!("lobby-invitation").into(),
                say!("lobby-invitation-waiting").into(),
            ),
            Self::OpenOffer(offer) => (say!("lobby-open-offer").into(), offer.maker.clone()),
            Self::OfferToLeave(_) => (say!("lobby-leave-by-post").into(), String::new()),
        }
    }

    pub fn description(&self, time: Timestamp) -> String {
        match self {
            Self::Game => say!("lobby-about-back-to-game").into(),
            Self::Offer(offer) => sentence(words::offer(offer)),
            Self::Post(game) => words::post_game(game, time),
            Self::Kept(game) => words::kept_game(game),
            Self::News(item) => words::news_item(item),
            Self::Invitation(invitation) => words::invitation_state(invitation, time),
            Self::OpenOffer(offer) => words::open_offer(offer),
            Self::OfferToLeave(_) => say!("post-leave-by-post").into(),
        }
    }

    /// What answers it after `ssh HOST`.
    fn command(&self) -> Option<String> {
        Some(match self {
            Self::Game => "resume".into(),
            Self::Offer(offer) => format!("versus {}", offer.challenger()),
            Self::Post(game) if game.state == PostState::OfferedToAnyone => return None,
            Self::Post(game) if game.state == PostState::ToPlaceForAnyone => {
                format!("resume {}", game.id)
            }
            Self::Post(game) => format!("post {}", game.offer.opponent),
            Self::Kept(game) => format!("resume {}", game.id),
            Self::News(item) => format!("resume {}", item.game_to_open()?),
            Self::Invitation(_) => "room".into(),
            Self::OpenOffer(OpenOffer { rules, .. }) | Self::OfferToLeave(rules) => {
                format!("match --post --rules {}", rules.lower_case_name())
            }
        })
    }

    /// The description, followed by the command if there is one.
    pub fn with_command(&self, time: Timestamp) -> String {
        let description = self.description(time);
        match self.command() {
            Some(command) => format!("{description} {}", say!("lobby-command-for-it", command)),
            None => description,
        }
    }

    /// What to ask of the server if the line is the command for a game that waits.
    pub fn order_for_line(&self, line: &str) -> Option<LobbyOrder> {
        let words: Vec<&str> = line.split_whitespace().collect();
        self.command()
            .filter(|command| same_name(command, &words.join(" ")))?;
        match self {
            Self::Game => Some(LobbyOrder::Resume),
            Self::Offer(offer) => Some(LobbyOrder::Accept(offer.clone())),
            Self::Post(PostGame { id, .. }) | Self::Kept(KeptGame { id, .. }) => {
                Some(LobbyOrder::OpenGame(id.clone()))
            }
            Self::OpenOffer(_) | Self::OfferToLeave(_) => self.order_by_post(),
            Self::News(_) | Self::Invitation(_) => None,
        }
    }
}
