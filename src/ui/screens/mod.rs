//! A function for each state. Each draws its screen and gives back its footer.

pub mod advisor;
pub mod battle;
mod boards;
pub mod campaign;
pub mod cards;
mod dock;
pub mod editor;
pub mod game_over;
mod help;
mod help_text;
pub mod history;
mod hunt;
pub mod lobby;
pub mod placement;
pub mod popup;
pub mod replay;
mod replay_places;
mod result;
mod rules;
mod scene;
mod seascape;
pub mod statistics;
mod strait;
pub mod summary;
mod sunset;
pub mod title;
pub mod training;
