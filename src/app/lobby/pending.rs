//! What is waiting for a visitor. The main menu and the lobby both list it first.

use crate::app::popup::ChoiceOption;
use crate::app::{Context, Popup};
use crate::model::{LobbyOrder, Seek, Visitor};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pending {
    /// Their live game, which they have left.
    Game,
    Offer(Seek),
}

impl Pending {
    /// The most pressing first.
    pub fn all(visitor: &Visitor) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        all.extend(visitor.has_game.then_some(Self::Game));
        all.extend(visitor.offers.iter().cloned().map(Self::Offer));
        all
    }

    /// The label of its row, and the value.
    pub(in crate::app) fn row(&self) -> (String, String) {
        match self {
            Self::Game => ("Back to your game".into(), String::new()),
            Self::Offer(offer) => (offer.challenger().into(), "challenges you".into()),
        }
    }

    pub fn description(&self) -> String {
        match self {
            Self::Game => "Your clock is running.".into(),
            Self::Offer(offer) => format!("{}.", words::offer(offer)),
        }
    }

    /// Its description, with what answers it after `ssh HOST`.
    pub fn with_command(&self) -> String {
        let command = match self {
            Self::Game => "resume".into(),
            Self::Offer(offer) => format!("versus {}", offer.challenger()),
        };
        format!("{} The command for it is: {command}", self.description())
    }

    pub(in crate::app) fn answer(self, context: &mut Context) {
        match self {
            Self::Game => context.ask_server(LobbyOrder::Resume),
            Self::Offer(offer) => context.popup = Some(question_on_offer(offer)),
        }
    }
}

fn question_on_offer(offer: Seek) -> Popup {
    let name = offer.challenger().to_owned();
    let conditions = &offer.conditions;
    let timing = words::time_control(conditions.clock);
    let text = words::conditions_in_full(&conditions.rules, conditions.is_rated, timing);
    let options = vec![
        ChoiceOption::ordering("Accept", LobbyOrder::Accept(offer)),
        ChoiceOption::ordering("Decline", LobbyOrder::Decline(name.clone())),
        ChoiceOption::ordering("Block them", LobbyOrder::Block(name.clone())),
    ];
    Popup::choice(format!("{name} challenges you"), text, options)
}
