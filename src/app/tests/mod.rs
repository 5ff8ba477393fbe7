//! The state machine, driven as a person would drive it.

mod any_keys;
mod battle;
mod browser;
mod campaign;
mod challenge;
mod club;
mod coach;
mod daily;
mod editor;
mod hot_seat;
mod language;
mod menu;
mod pace;
mod pages;
mod placement;
mod progress;
mod puzzle;
mod puzzle_entry;
mod study;
mod typing;
mod variations;
mod visitor;
