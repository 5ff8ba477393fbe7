//! No files or folders that stand side by side use each other in a circle.

use super::{ROOT, sources};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::Visit;
use syn::{Item, UseTree};

/// A module that may use one which uses it, and the start of what it may use.
const ALLOWED: [(&str, &str); 3] = [
    // A picture borrows what it shows from the screen whose page it is on.
    ("app::page::picture", "app"),
    ("app::page::picture_words", "app"),
    // The states of a game lead to one another, so each gives a `State`.
    ("app::play", "app::state"),
];

/// A path from the crate's root, such as `["game", "board", "Board"]`.
type ItemPath = Vec<String>;

#[derive(Default)]
struct Module {
    path: ItemPath,
    children: BTreeSet<String>,
    /// What each name that the module imports or re-exports stands for, as it is written.
    imports: BTreeMap<String, ItemPath>,
    /// Each path that its code uses, as it is written.
    mentions: Vec<ItemPath>,
}

impl Module {
    fn read(path: ItemPath, code: &str) -> Self {
        let file = syn::parse_file(code).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let mut module = Self {
            path,
            ..Self::default()
        };
        for item in &file.items {
            if let Item::Mod(child) = item {
                module.children.insert(child.ident.to_string());
            }
        }
        module.visit_file(&file);
        module
    }

    fn import(&mut self, tree: &UseTree, mut path: ItemPath) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.import(&step.tree, path);
            }
            UseTree::Group(group) => group
                .items
                .iter()
                .for_each(|it| self.import(it, path.clone())),
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.extend((ident != "self").then(|| ident.to_string()));
                let name = match tree {
                    UseTree::Rename(renamed) => renamed.rename.to_string(),
                    _ => path.last().unwrap().clone(),
                };
                self.imports.insert(name, path);
            }
            UseTree::Glob(_) => self.mentions.push(path),
        }
    }

    /// `None` for a path into another crate.
    fn absolute(&self, written: &[String]) -> Option<ItemPath> {
        let (first, rest) = written.split_first()?;
        let ups = written.iter().take_while(|it| *it == "super").count();
        match first.as_str() {
            "crate" => Some(rest.into()),
            "super" => Some([&self.path[..self.path.len() - ups], &written[ups..]].concat()),
            _ if self.children.contains(first) => Some([&self.path, written].concat()),
            _ => {
                let imported = self.imports.get(first).filter(|it| it[0] != *first)?;
                self.absolute(&[imported, rest].concat())
            }
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&item.tree, Vec::new());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(
            path.segments
                .iter()
                .map(|it| it.ident.to_string())
                .collect(),
        );
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

struct Crate(BTreeMap<ItemPath, Module>);

impl Crate {
    /// Each file's path is from `src`, without its ending.
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let read = |(file, code): (&str, &str)| {
            let steps = file
                .split(['/', '\\'])
                .filter(|it| !["mod", "lib"].contains(it));
            let path: ItemPath = steps.map(String::from).collect();
            (path.clone(), Module::read(path, code))
        };
        Self(files.into_iter().map(read).collect())
    }

    /// The module that defines what a path names, however many re-exports lie between.
    fn definer(&self, path: &[String]) -> Option<ItemPath> {
        let depth = (0..=path.len()).rfind(|&depth| self.0.contains_key(&path[..depth]))?;
        let module = &self.0[&path[..depth]];
        match path
            .get(depth)
            .filter(|name| module.imports.contains_key(*name))
        {
            Some(_) => self.definer(&module.absolute(&path[depth..])?),
            None => Some(module.path.clone()),
        }
    }

    /// For each file or folder, those beside it that it uses.
    fn uses(&self, allowed: &[(&str, &str)]) -> BTreeMap<String, BTreeSet<String>> {
        let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (user, module) in &self.0 {
            // Macros are not parsed, so an import counts as a use, unless it is a folder's re-export.
            let imported = module
                .imports
                .values()
                .filter(|it| !module.children.contains(&it[0]));
            let paths = module.mentions.iter().chain(imported);
            for used in paths.filter_map(|it| self.definer(&module.absolute(it)?)) {
                let is_under = |path: &ItemPath, start: &str| {
                    (path.join("::") + "::").starts_with(&format!("{start}::"))
                };
                let is_allowed = allowed
                    .iter()
                    .any(|(from, to)| is_under(user, from) && is_under(&used, to));
                let fork = user.iter().zip(&used).position(|(one, other)| one != other);
                if let Some(fork) = fork.filter(|_| !is_allowed) {
                    uses.entry(user[..=fork].join("::"))
                        .or_default()
                        .insert(used[..=fork].join("::"));
                }
            }
        }
        uses
    }

    /// Every file and folder that is in a circle, with what it uses there.
    fn circles(&self, allowed: &[(&str, &str)]) -> BTreeMap<String, BTreeSet<String>> {
        let mut left = self.uses(allowed);
        // Whatever uses nothing that is left, or is used by nothing that is left, is in no circle.
        loop {
            let before = left.clone();
            left.values_mut()
                .for_each(|used| used.retain(|it| before.contains_key(it)));
            left.retain(|name, used| {
                !used.is_empty() && before.values().any(|it| it.contains(name))
            });
            if left == before {
                return left;
            }
        }
    }
}

#[test]
fn no_files_or_folders_use_each_other_in_a_circle() {
    let src = Path::new(ROOT).join("src");
    let mut files: Vec<(String, String)> = Vec::new();
    for (path, code) in sources(&src) {
        let name = path.strip_prefix(&src).unwrap().with_extension("");
        // Cutting the tests off a file leaves their attribute, which needs something to stand on.
        let code = code + "mod tests {}";
        if path.extension().is_some_and(|it| it == "rs") && !name.starts_with("testing") {
            files.push((name.to_str().unwrap().into(), code));
        }
    }
    let source = Crate::of(
        files
            .iter()
            .map(|(name, code)| (name.as_str(), code.as_str())),
    );
    let circles = source.circles(&ALLOWED);
    assert!(circles.is_empty(), "{circles:#?}");
    assert!(source.circles(&[]).contains_key("app::play"));
}

#[test]
fn a_circle_is_found_through_the_re_exports_of_a_folder() {
    let with_ship = |ship: &str| {
        let folder = "mod board; mod ship; pub use board::Board; pub use ship::Ship;";
        let board = "use super::Ship; pub struct Board(Ship);";
        let files = [
            ("lib", "mod game;"),
            ("game/mod", folder),
            ("game/board", board),
            ("game/ship", ship),
        ];
        Crate::of(files)
            .circles(&[])
            .into_keys()
            .collect::<Vec<String>>()
    };
    assert!(with_ship("pub struct Ship;").is_empty());
    for ship in [
        "use super::Board; pub struct Ship;",
        "pub struct Ship(Box<crate::game::Board>);",
    ] {
        assert_eq!(with_ship(ship), ["game::board", "game::ship"]);
    }
}
