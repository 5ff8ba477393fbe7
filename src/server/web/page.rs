//! The pages and their files, which are compiled in. A page holds its script and its style, so that
//! it needs one round trip and can never be run with another version's.

use super::address::Address;
use super::wording::{self, Messages, escaped_for_json};
use crate::language::{Language, say};
use crate::print;
use crate::print::escaped_for_html;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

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
        "wording.js",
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
    let modules = texts![
        "element.js",
        "wording.js",
        "diagnosis.js",
        "connection.js",
        "plain.js"
    ];
    Document::new(
        texts!["plain.html"],
        texts!["base.css", "plain.css"],
        modules,
    )
});
/// What the service worker shows when the server cannot be reached.
static OFFLINE: LazyLock<Document> = LazyLock::new(|| {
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

pub const FILES: [File; 4] = [
    file!("icon.svg", "image/svg+xml"),
    file!("icon-180.png", "image/png"),
    file!("icon-192.png", "image/png"),
    file!("icon-512.png", "image/png"),
];

struct Document {
    template: String,
    style: String,
    script: String,
    /// The document in each language that has been asked for.
    worded: Mutex<HashMap<Language, Arc<str>>>,
    /// The hashes of its style and its script, as a content security policy names them.
    style_hash: String,
    script_hash: String,
}

impl Document {
    fn new(template: &[&str], styles: &[&str], modules: &[&str]) -> Self {
        let style = joined_source(styles).replace('\n', "");
        let style = style
            .replace(": ", ":")
            .replace(", ", ",")
            .replace(" {", "{")
            .replace(";}", "}");
        let script = joined_source(modules).replace(";\n", ";");
        Self {
            template: joined_source(template),
            worded: Mutex::default(),
            style_hash: hash(&style),
            script_hash: hash(&script),
            style,
            script,
        }
    }

    fn html(&self, language: Language) -> Arc<str> {
        let mut worded = self.worded.lock();
        let html = worded
            .entry(language)
            .or_insert_with(|| self.word(language).into());
        html.clone()
    }

    fn word(&self, language: Language) -> String {
        let messages = wording::messages(wording::ids_in_script(&self.script), language);
        // No message can then close the element that holds them.
        let messages = serde_json::json!(messages)
            .to_string()
            .replace('<', "\\u003c");
        wording::filled(&self.template, language, escaped_for_html)
            .replace("{page-language}", language.tag())
            .replace("{page-messages}", &messages)
            .replace("{style}", &self.style)
            .replace("{script}", &self.script)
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

/// Nothing from the address goes into it.
pub fn page_at(address: &Address, language: Language) -> String {
    let document = match address.flag("plain") {
        Some(_) => &PLAIN,
        None => &SCREEN,
    };
    let (title, description) = language.during(|| preview_of(address.command()));
    document
        .html(language)
        .replace("{page-title}", &escaped_for_html(title))
        .replace("{page-description}", &escaped_for_html(description))
        .replace("{page-version}", version())
}

pub fn offline_page(language: Language) -> String {
    OFFLINE.html(language).to_string()
}

pub fn service_worker() -> String {
    joined_source(texts!["worker.js"])
}

pub fn manifest(language: Language) -> String {
    wording::filled(
        &texts!["manifest.json"].concat(),
        language,
        escaped_for_json,
    )
}

/// All that a page needs to change to this language.
pub fn messages_of_pages(language: Language) -> Messages<'static> {
    let ids = [&*SCREEN, &*PLAIN].into_iter().flat_map(|document| {
        wording::ids_in_script(&document.script).chain(wording::ids_of_elements(&document.template))
    });
    wording::messages(ids, language)
}

/// The title and the description that a chat program shows for a link.
fn preview_of(command: &str) -> (&'static str, &'static str) {
    match command {
        "room" => (
            say!("web-room-link-title"),
            say!("web-room-link-description"),
        ),
        "challenge" => (
            say!("web-challenge-link-title"),
            say!("web-challenge-link-description"),
        ),
        "daily" => (
            say!("web-daily-link-title"),
            say!("web-daily-link-description"),
        ),
        "tournament" => (
            say!("web-tournament-link-title"),
            say!("web-tournament-link-description"),
        ),
        "puzzle" => (
            say!("web-puzzle-link-title"),
            say!("web-puzzle-link-description"),
        ),
        "watch" => (
            say!("web-watch-link-title"),
            say!("web-watch-link-description"),
        ),
        _ => (say!("web-game-name"), say!("web-link-description")),
    }
}
