//! What a line of input comes to.

use crate::app::{Action, Destination};
use crate::preferences::Command;

pub enum Reply {
    Say(String),
    /// The results of these actions come as news.
    Act(Vec<Action>),
    /// Actions that open a field, and the text for it.
    Fill(Vec<Action>, String),
    GoTo(Destination),
    /// The best shot, once that has been worked out.
    Hint,
}

impl Reply {
    pub fn say(text: &str) -> Self {
        Self::Say(text.into())
    }

    pub fn act(action: Action) -> Self {
        Self::Act(vec![action])
    }

    pub fn command(command: Command) -> Self {
        Self::act(Action::Command(command))
    }
}
