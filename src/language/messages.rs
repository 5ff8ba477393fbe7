//! The Fluent files. Each is parsed when one of its messages is first wanted, once for all threads.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};
use unic_langid::LanguageIdentifier;

const ENGLISH: &str = "en";

static LANGUAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/languages");

/// English is the first. In tests, the pseudo-language is the last.
pub static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let mut folders: Vec<Folder> = LANGUAGES.dirs().filter_map(Folder::of).collect();
    folders.sort_by_key(|folder| (folder.tag != ENGLISH, folder.tag));
    if cfg!(test) {
        let english = LANGUAGES.get_dir(ENGLISH).and_then(Folder::of);
        folders.extend(english.map(|folder| Folder {
            is_pseudo: true,
            ..folder
        }));
    }
    folders
});

/// One language's files.
pub struct Folder {
    pub tag: &'static str,
    pub identifier: LanguageIdentifier,
    pub is_pseudo: bool,
    /// By their names, without `.ftl`.
    pub(super) files: HashMap<&'static str, File>,
}

pub(super) struct File {
    pub(super) source: &'static [u8],
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl File {
    /// The ids of the messages that are just this text.
    pub(super) fn ids_of(&self, text: &str) -> impl Iterator<Item = &'static str> {
        let lines = str::from_utf8(self.source).unwrap_or_default().lines();
        lines.filter_map(move |line| line.strip_suffix(text)?.strip_suffix(" = "))
    }
}

impl Folder {
    fn of(folder: &'static Dir) -> Option<Self> {
        let tag = folder.path().to_str()?;
        let named = |file: &'static include_dir::File| {
            let name = file.path().file_name()?.to_str()?.strip_suffix(".ftl")?;
            let file = File {
                source: file.contents(),
                bundle: OnceLock::new(),
            };
            Some((name, file))
        };
        Some(Self {
            tag,
            identifier: tag.parse().ok()?,
            is_pseudo: false,
            files: folder.files().filter_map(named).collect(),
        })
    }

    /// A message without arguments is a piece of its file, so it is never copied.
    pub fn text(&'static self, id: &str) -> Option<&'static str> {
        let bundle = self.bundle_with(id)?;
        match bundle.format_pattern(bundle.get_message(id)?.value()?, None, &mut Vec::new()) {
            Cow::Borrowed(text) => Some(text),
            Cow::Owned(text) => Some(kept(text)),
        }
    }

    pub fn text_with(&'static self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.bundle_with(id)?;
        let pattern = bundle.get_message(id)?.value()?;
        Some(
            bundle
                .format_pattern(pattern, Some(arguments), &mut Vec::new())
                .into_owned(),
        )
    }

    fn bundle_with(&'static self, id: &str) -> Option<&'static FluentBundle<FluentResource>> {
        let file = self.files.get(id.split('-').next()?)?;
        Some(file.bundle.get_or_init(|| self.parse(file)))
    }

    /// A message with a mistake in it is left out, and a test names it.
    fn parse(&self, file: &File) -> FluentBundle<FluentResource> {
        let source = String::from_utf8_lossy(file.source).into_owned();
        let resource = FluentResource::try_new(source).unwrap_or_else(|(sound_part, _)| sound_part);
        let mut bundle = FluentBundle::new_concurrent(vec![self.identifier.clone()]);
        // A terminal would show the marks that isolate an argument's direction.
        bundle.set_use_isolating(false);
        if self.is_pseudo {
            bundle.set_transform(Some(in_greek_letters));
        }
        bundle.add_resource_overriding(resource);
        bundle
    }
}

/// Keeps one copy of a message that has been put together from pieces, such as one of several lines.
fn kept(text: String) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = kept.get(text.as_str()) {
        return known;
    }
    let text: &'static str = text.leak();
    kept.insert(text);
    text
}

fn in_greek_letters(text: &str) -> Cow<'_, str> {
    const GREEK: &str = "αβςδεφγηιϊκλμνοπϙρστυϋωχψζ";
    let greek = |letter: char| {
        let index = ('a'..='z').position(|it| it == letter.to_ascii_lowercase())?;
        GREEK.chars().nth(index)
    };
    text.chars().map(|it| greek(it).unwrap_or(it)).collect()
}
