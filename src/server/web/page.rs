//! The pages and their files, which are compiled in. A page holds its script and its style, so that
//! it needs one round trip and can never be run with another version's.

use super::address::Address;
use crate::print;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};
use std::sync::LazyLock;

macro_rules! texts {
    ($($name:literal),*) => {
        &[$(include_str!(concat!("../../../assets/web/", $name))),*]
    };
}

macro_rules! file {
    ($name:literal, $kind:literal) => {
        File {
            name: $name,
            media_type: $kind,
            bytes: include_bytes!(concat!("../../../assets/web/", $name)),
        }
    };
}

/// Each module comes after those that it imports.
static SCREEN: LazyLock<Document> = LazyLock::new(|| {
    let styles = texts!["base.css", "controls.css", "board.css", "layout.css"];
    let modules = texts![
        "element.js",
        "diagnosis.js",
        "connection.js",
        "html.js",
        "session.js",
        "surroundings.js",
        "sharing.js",
        "recovery.js",
        "card.js",
        "drawings.js",
        "sound.js",
        "attention.js",
        "viewport.js",
        "gestures.js",
        "board.js",
        "figures.js",
        "field.js",
        "rows.js",
        "blocks.js",
        "bar.js",
        "dialog.js",
        "announcer.js",
        "header.js",
        "focus.js",
        "page.js",
        "history.js",
        "keyboard.js",
        "screen.js"
    ];
    Document::new(texts!["screen.html"], styles, modules)
});
static PLAIN: LazyLock<Document> = LazyLock::new(|| {
    let modules = texts!["element.js", "diagnosis.js", "connection.js", "plain.js"];
    Document::new(
        texts!["plain.html"],
        texts!["base.css", "plain.css"],
        modules,
    )
});
/// What the service worker shows when the server cannot be reached.
pub static OFFLINE: LazyLock<Document> = LazyLock::new(|| {
    Document::new(
        texts!["offline.html"],
        texts!["base.css"],
        texts!["offline.js"],
    )
});

pub struct File {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: &'static [u8],
}

pub const FILES: [File; 6] = [
    file!("icon.svg", "image/svg+xml"),
    file!("icon-180.png", "image/png"),
    file!("icon-192.png", "image/png"),
    file!("icon-512.png", "image/png"),
    file!("manifest.json", "application/manifest+json"),
    file!("worker.js", "text/javascript"),
];

pub struct Document {
    pub html: String,
    /// The hashes of its style and its script, as a content security policy names them.
    style_hash: String,
    script_hash: String,
}

impl Document {
    fn new(template: &[&str], styles: &[&str], modules: &[&str]) -> Self {
        let style = joined_source(styles).replace('\n', "").replace(": ", ":");
        let script = joined_source(modules);
        Self {
            html: template
                .concat()
                .replace("{style}", &style)
                .replace("{script}", &script),
            style_hash: hash(&style),
            script_hash: hash(&script),
        }
    }
}

/// As a content security policy names a style or a script.
fn hash(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

/// The files as one, without their imports, indents and lines of comment. The modules then share
/// one scope, so no two may give the same name to something at their top level.
fn joined_source(files: &[&str]) -> String {
    const LEFT_OUT: [&str; 5] = ["import ", "//", "/*", "* ", "*/"];
    let is_kept = |line: &&str| {
        !matches!(*line, "" | "*") && !LEFT_OUT.iter().any(|start| line.starts_with(start))
    };
    let lines = files.iter().flat_map(|file| file.lines()).map(str::trim);
    lines.filter(is_kept).collect::<Vec<&str>>().join("\n")
}

/// It changes with either script. A page that has another must be loaded again.
pub fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let hashes = [&SCREEN.script_hash, &SCREEN.style_hash, &PLAIN.script_hash];
        hex::encode(&Sha256::digest(hashes.map(String::as_str).concat())[..8])
    });
    &VERSION
}

pub fn security_policy() -> &'static str {
    static POLICY: LazyLock<String> = LazyLock::new(|| {
        let documents = [&*SCREEN, &*PLAIN, &*OFFLINE];
        let scripts = documents.map(|it| it.script_hash.as_str()).join(" ");
        let styles = documents.map(|it| it.style_hash.as_str()).join(" ");
        let printed = hash(print::STYLE);
        format!(
            "default-src 'none'; script-src 'self' {scripts}; style-src {styles} {printed}; img-src 'self'; \
            connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
            frame-ancestors 'none'"
        )
    });
    &POLICY
}

/// Nothing from the address goes into it, so it needs no escaping.
pub fn page_at(address: &Address) -> String {
    let document = match address.flag("plain") {
        Some(_) => &PLAIN,
        None => &SCREEN,
    };
    let (title, description) = preview_of(address.command());
    (document.html)
        .replace("{page-title}", title)
        .replace("{page-description}", description)
        .replace("{page-version}", version())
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
