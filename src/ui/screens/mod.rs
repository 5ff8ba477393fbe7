//! The layouts of pages.

pub mod advisor;
pub mod battle;
pub mod campaign;
pub mod club;
pub mod dialog;
pub mod editor;
pub mod menu;
pub mod puzzle;
pub mod review;
pub mod rules;
pub mod training;
