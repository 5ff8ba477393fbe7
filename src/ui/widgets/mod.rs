//! The parts that several screens are made of.

pub mod balance;
pub mod bar;
pub mod calendar;
pub mod character;
pub mod data_table;
pub mod figures;
pub mod footer;
pub mod header;
pub mod heat_scale;
pub mod list;
pub mod moves;
pub mod qr_code;
pub mod sketch;
