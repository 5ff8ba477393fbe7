//! The real program, run as people and scripts run it.

#[path = "../support/mod.rs"]
mod support;

mod bots;
mod coach;
mod commands;
#[cfg(unix)]
mod job_control;
#[cfg(target_os = "linux")]
mod languages;
mod network;
mod network_endings;
mod network_path;
mod plain;
mod plain_menus;
mod puzzle;
mod relay;
mod saves;
mod solo;
#[cfg(unix)]
mod terminal;
mod variations;
