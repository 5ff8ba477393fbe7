//! The page and its files, which are compiled in.

use super::address::Address;

const SCREEN: &str = include_str!("../../../assets/web/screen.html");
const PLAIN: &str = include_str!("../../../assets/web/plain.html");

macro_rules! file {
    ($name:literal, $kind:literal) => {
        File {
            name: $name,
            media_type: $kind,
            text: include_str!(concat!("../../../assets/web/", $name)),
        }
    };
}

pub struct File {
    pub name: &'static str,
    pub media_type: &'static str,
    pub text: &'static str,
}

pub const FILES: [File; 15] = [
    file!("icon.svg", "image/svg+xml"),
    file!("style.css", "text/css"),
    file!("card.js", "text/javascript"),
    file!("connection.js", "text/javascript"),
    file!("diagnosis.js", "text/javascript"),
    file!("element.js", "text/javascript"),
    file!("glyphs.js", "text/javascript"),
    file!("grid.js", "text/javascript"),
    file!("keyboard.js", "text/javascript"),
    file!("painter.js", "text/javascript"),
    file!("plain.js", "text/javascript"),
    file!("pointer.js", "text/javascript"),
    file!("recovery.js", "text/javascript"),
    file!("screen.js", "text/javascript"),
    file!("sharing.js", "text/javascript"),
];

/// Nothing from the address goes into it, so it needs no escaping.
pub fn page_at(address: &Address) -> String {
    let template = match address.flag("plain") {
        Some(_) => PLAIN,
        None => SCREEN,
    };
    let (title, description) = preview_of(address.command());
    template
        .replace("{title}", title)
        .replace("{description}", description)
}

/// The title and the description that a chat program shows for a link.
fn preview_of(command: &str) -> (&'static str, &'static str) {
    match command {
        "room" => (
            "Play Battleship with me",
            "Give a name, hide your ships, and take turns firing. There is nothing to install.",
        ),
        "challenge" => (
            "A Battleship challenge",
            "A fleet is hidden in this link. How few shots do you need to sink it?",
        ),
        "daily" => (
            "The daily Battleship",
            "One try a day at a hidden fleet. Can you beat par?",
        ),
        "tournament" => (
            "A Battleship tournament",
            "See the standings, and join in. There is nothing to install.",
        ),
        "puzzle" => (
            "A Battleship puzzle",
            "Find the fleet from the totals, by logic alone.",
        ),
        "watch" => ("Watch a game of Battleship", "Follow it shot by shot."),
        _ => (
            "Battleship",
            "Play a friend or the computer. There is nothing to install.",
        ),
    }
}
