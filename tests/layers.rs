//! Keeps the layout in `docs/architecture.md` true.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each imports only from those before it.
const LAYERS: [&str; 15] = [
    "words", "setting", "error", "limits", "replace", "color", "input", "grid", "board", "garden",
    "figure", "render", "compare", "document", "cli",
];

type Module = Vec<String>;

fn sources(folder: &Path, module: &[String], found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            sources(&path, &inner, found);
        } else {
            found.insert(inner, fs::read_to_string(path).unwrap());
        }
    }
}

/// The paths in a `use` tree, with its braces multiplied out.
fn paths(tree: &str) -> Vec<Module> {
    let (mut paths, mut open, mut path) = (Vec::new(), Vec::new(), Vec::new());
    for token in tree
        .replace("::", " ")
        .replace('{', " { ")
        .replace('}', " , } ")
        .replace(',', " , ")
        .split_whitespace()
    {
        match token {
            "{" => open.push(path.len()),
            "}" => _ = open.pop(),
            "," => {
                paths.push(path.clone());
                path.truncate(*open.last().unwrap());
            }
            name => path.push(name.to_owned()),
        }
    }
    paths.push(path);
    paths
}

/// The files that each file imports from.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut files = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut files);
    let imports_of = |(module, source): (&Module, &String)| {
        let trees = source.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let targets = trees.flat_map(paths).filter_map(|path| {
            let path = match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                "super" => [&module[..module.len() - 1], &path[1..]].concat(),
                _ => return None,
            };
            let file =
                (1..=path.len()).rev().map(|n| path[..n].to_vec()).find(|p| files.contains_key(p));
            // A folder's `mod.rs` only lists its files.
            file.filter(|file| !module.starts_with(file))
        });
        (module.clone(), targets.collect())
    };
    files.iter().map(imports_of).collect()
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    let layer = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]);
    let imports = imports();
    assert!(imports.values().flatten().count() > 200);
    for (module, targets) in imports.iter().filter(|(m, _)| !["lib", "main"].contains(&&*m[0])) {
        for target in targets {
            assert!(
                layer(target).unwrap() <= layer(module).unwrap(),
                "{module:?} imports {target:?}"
            );
        }
    }
}

#[test]
fn a_model_imports_no_parser() {
    // The files directly in these folders are the model, and the folders inside hold the parsers.
    let is_in = |module: &Module, depth: usize| {
        ["board", "garden"].contains(&&*module[0]) && module.len() == depth
    };
    for (module, targets) in imports().iter().filter(|(module, _)| is_in(module, 2)) {
        let parser = targets.iter().find(|target| is_in(target, 3));
        assert_eq!(parser, None, "{module:?} imports a parser");
    }
}

#[test]
fn no_file_is_in_an_import_circle() {
    let mut left = imports();
    while let Some(leaf) =
        left.iter().find(|(_, targets)| targets.is_empty()).map(|(m, _)| m.clone())
    {
        left.remove(&leaf);
        left.values_mut().for_each(|targets| _ = targets.remove(&leaf));
    }
    assert!(left.is_empty(), "these are in a circle, or import from one: {:?}", left.keys());
}
