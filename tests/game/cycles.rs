//! No file of a crate needs itself by way of others. A re-export is followed to its source.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

use crate::source::sources;

/// From the crate's root, or else as it was written.
type Path = Vec<String>;

#[derive(Default)]
struct File {
    /// By the name that each `use` brings in.
    imports: BTreeMap<String, Path>,
    /// All that its own code names. A `use` alone, as in a folder's `mod.rs`, is no need.
    mentions: Vec<Path>,
}

impl File {
    fn import(&mut self, tree: &UseTree, mut path: Path, is_own: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_own);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.import(it, path.clone(), is_own));
            }
            UseTree::Glob(_) => return self.mentions.push(path),
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.mentions.extend(is_own.then(|| path.clone()));
        self.imports.insert(alias.unwrap_or_else(|| path.last().unwrap().clone()), path);
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(&item.tree, Path::new(), matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// Only tests are written inline.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

struct Crate(BTreeMap<Path, File>);

impl Crate {
    fn read(folder: &str) -> Self {
        let files = sources(folder).into_iter().map(|(name, code)| {
            let steps = name.rsplit_once("/src/").unwrap().1.trim_end_matches(".rs").split('/');
            let module = steps.filter(|step| !["mod", "lib"].contains(step)).map(String::from);
            let mut file = File::default();
            file.visit_file(&syn::parse_file(&code).unwrap());
            (module.collect(), file)
        });
        Self(files.collect())
    }

    /// The file that defines what `path` names in `module`. `None` for a module, or another crate.
    fn home(&self, module: &[String], path: &[String]) -> Option<Path> {
        let (first, rest) = path.split_first()?;
        let child = [module, std::slice::from_ref(first)].concat();
        match (first.as_str(), self.0.get(module)?.imports.get(first)) {
            ("crate", _) => self.home(&[], rest),
            ("self", _) => self.home(module, rest),
            ("super", _) => self.home(module.split_last()?.1, rest),
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.home(&child, rest),
            (_, Some(source)) if source[0] != *first => self.home(module, &[source, rest].concat()),
            _ if self.0.contains_key(&child) => None,
            _ => Some(module.into()),
        }
    }

    fn needs(&self, module: &Path) -> BTreeSet<Path> {
        let homes = self.0[module].mentions.iter().filter_map(|path| self.home(module, path));
        homes.filter(|home| home != module).collect()
    }

    fn explore(&self, module: &Path, trail: &mut Vec<String>, cleared: &mut BTreeSet<Path>) {
        let name = module.join("/");
        assert!(!trail.contains(&name), "{} -> {name}", trail.join(" -> "));
        if !cleared.contains(module) {
            trail.push(name);
            self.needs(module).iter().for_each(|need| self.explore(need, trail, cleared));
            trail.pop();
            cleared.insert(module.clone());
        }
    }
}

#[test]
fn no_file_needs_itself_by_way_of_others() {
    let path = |text: &str| Path::from_iter(text.split('/').map(String::from));
    assert!(Crate::read("src").needs(&path("app/stack")).contains(&path("app/stray")));
    let crates = std::fs::read_dir("crates").unwrap().map(|it| it.unwrap().path().join("src"));
    for folder in crates.chain(["src".into()]) {
        let (source, mut cleared) = (Crate::read(folder.to_str().unwrap()), BTreeSet::new());
        source.0.keys().for_each(|module| source.explore(module, &mut Vec::new(), &mut cleared));
    }
}
