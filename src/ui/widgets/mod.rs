//! The parts that several screens are made of.

pub mod balance;
pub mod bar;
pub mod calendar;
pub mod chrome;
pub mod figures;
pub mod footer;
pub mod heat_scale;
pub mod list;
pub mod moves;
pub mod qr_code;
