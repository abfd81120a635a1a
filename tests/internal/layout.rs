//! Each part of `src/` uses only those above it, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

/// As in `docs/architecture.md`.
const PARTS: [&str; 18] = [
    "variant",
    "error",
    "watch",
    "cache",
    "engine",
    "chance",
    "notation",
    "solve",
    "players",
    "sim",
    "stats",
    "study",
    "report",
    "archive",
    "by_hand",
    "workbench",
    "cli",
    "simulation",
];

/// From the top of the crate, as in `["engine", "key"]`.
type Route = Vec<String>;

#[derive(Default)]
struct Mentions {
    /// As they are written, but for those in tests.
    paths: Vec<Route>,
    /// Those that the file only passes on with `pub use`.
    passed_on: Vec<Route>,
}

fn leaves(tree: &syn::UseTree, before: &[String]) -> Vec<Route> {
    let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
    match tree {
        syn::UseTree::Path(path) => leaves(&path.tree, &with(&path.ident)),
        syn::UseTree::Name(name) => vec![with(&name.ident)],
        syn::UseTree::Rename(name) => vec![with(&name.ident)],
        syn::UseTree::Glob(_) => vec![before.to_vec()],
        syn::UseTree::Group(group) => group.items.iter().flat_map(|item| leaves(item, before)).collect(),
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let list = if matches!(item.vis, syn::Visibility::Inherited) { &mut self.paths } else { &mut self.passed_on };
        list.extend(leaves(&item.tree, &[]));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// Only tests are written as modules inside a file.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

struct Sources(BTreeMap<Route, Mentions>);

impl Sources {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        sources
    }

    fn add(&mut self, folder: &Path, within: &[String]) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let module = if name == "mod" { within.to_vec() } else { [within, &[name.into()]].concat() };
            if path.is_dir() {
                self.add(&path, &module);
            } else if path.extension().is_some_and(|it| it == "rs") && !["lib", "main", "fuzzing"].contains(&name) {
                let mut mentions = Mentions::default();
                mentions.visit_file(&syn::parse_file(&std::fs::read_to_string(&path).unwrap()).unwrap());
                self.0.insert(module, mentions);
            }
        }
    }

    /// The file that defines what `path` names in `from`. For a name from another crate, that is `from` itself.
    fn home_of(&self, from: &Route, path: &[String]) -> Route {
        let mut at = from.clone();
        for name in path {
            let inner = [&at[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => at.clear(),
                "super" => at.truncate(at.len() - 1),
                "self" => {}
                _ if self.0.contains_key(&inner) => at = inner,
                _ => {
                    let mut passed_on = self.0.get(&at).into_iter().flat_map(|file| &file.passed_on);
                    let source = passed_on.find(|it| it.len() > 1 && it.last() == Some(name));
                    return source.map_or(at.clone(), |source| self.home_of(&at, source));
                }
            }
        }
        at
    }

    fn used_by(&self, module: &Route) -> BTreeSet<Route> {
        let homes = self.0[module].paths.iter().map(|path| self.home_of(module, path));
        homes.filter(|home| home != module && self.0.contains_key(home)).collect()
    }
}

#[test]
fn each_part_uses_only_those_above_it() {
    let sources = Sources::read();
    let level = |module: &Route| PARTS.iter().position(|part| *part == module[0]).expect("every part has a place");
    for module in sources.0.keys() {
        for used in sources.used_by(module) {
            assert!(level(&used) <= level(module), "{module:?} uses {used:?}");
        }
    }
    let used_by_key = sources.used_by(&vec!["engine".into(), "key".into()]);
    assert!(used_by_key.contains(&Route::from(["variant", "model", "side"].map(String::from))), "{used_by_key:?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = Sources::read();
    let uses: BTreeMap<&Route, _> = sources.0.keys().map(|module| (module, sources.used_by(module))).collect();
    let mut circles = Vec::new();
    for (&module, directly) in &uses {
        let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(directly));
        while let Some(next) = waiting.pop() {
            if reached.insert(next) {
                waiting.extend(&uses[next]);
            }
        }
        if reached.contains(module) {
            circles.push(module.join("/"));
        }
    }
    assert!(circles.is_empty(), "these are in circles: {circles:#?}");
}
