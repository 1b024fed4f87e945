//! Records which markers draw to which picture files, to find two that disagree.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::find::Source;
use super::runner::{MarkerCommand, MarkerRunner};
use super::sandbox::DocumentContext;
use crate::cli::diagnostics::{FileLine, error_with_help};
use crate::document::marker::Finding;

#[derive(Default)]
pub(super) struct PictureRegistry {
    /// For each real path, the pictures that are wanted there.
    files: HashMap<PathBuf, Registration>,
    /// The same paths, by their spelling in lower case.
    spellings: HashMap<String, BTreeSet<PathBuf>>,
}

#[derive(Default)]
struct Registration {
    markers: usize,
    /// The first marker for each different picture, with the picture's hash. Two are enough to
    /// report a clash.
    pictures: Vec<(u64, FileLine)>,
}

impl PictureRegistry {
    /// Records the pictures of all `sources` before any is written, so that neither of two
    /// documents that disagree has replaced the file. Other errors in them are reported later.
    pub fn survey(runner: &MarkerRunner, sources: &[(&Source, DocumentContext<'_>)]) -> Self {
        let mut registry = Self::default();
        let for_each_picture =
            |(source, context): (&Source, DocumentContext<'_>),
             visit: &mut dyn FnMut(PathBuf, &MarkerCommand<'_>)| {
                let Ok(bytes) = source.read(context) else { return };
                let Ok(document) = source.decode(&bytes) else { return };
                pictures(runner, context, &source.scan(&document).findings, visit);
            };
        let mut drawing: Vec<(&Source, DocumentContext<'_>)> = Vec::new();
        for &source in sources.iter().filter(|(source, _)| !source.is_stream) {
            let mut draws = false;
            for_each_picture(source, &mut |path, _| {
                registry.register(path).markers += 1;
                draws = true;
            });
            if draws {
                drawing.push(source);
            }
        }
        if registry.files.values().any(|claim| claim.markers > 1) {
            for source in drawing {
                for_each_picture(source, &mut |path, command| {
                    if registry.files.get(&path).is_some_and(|claim| claim.markers > 1)
                        && let Ok(svg) = command.draw_again()
                    {
                        _ = registry.claim(&path, command, &svg);
                    }
                });
            }
        }
        registry
    }

    fn register(&mut self, path: PathBuf) -> &mut Registration {
        self.spellings.entry(lowercase(&path)).or_default().insert(path.clone());
        self.files.entry(path).or_default()
    }

    /// Another picture's path that differs from `path` only in letter case.
    pub fn namesake(&self, path: &Path) -> Option<&PathBuf> {
        self.spellings.get(&lowercase(path))?.iter().find(|other| *other != path)
    }

    pub fn is_wanted(&self, path: &Path) -> bool {
        self.files.contains_key(path)
    }

    /// Fails if another marker wants something other than `svg` at the real `path`.
    pub fn claim(&mut self, path: &Path, command: &MarkerCommand<'_>, svg: &str) -> Result<()> {
        let pictures = &mut self.register(path.to_owned()).pictures;
        let hash = hash(svg);
        if pictures.len() < 2 && pictures.iter().all(|(other, _)| *other != hash) {
            pictures.push((hash, command.place()));
        }
        let Some((_, place)) = pictures.iter().find(|(other, _)| *other != hash) else {
            return Ok(());
        };
        let name = command.context.shown(command.picture().unwrap_or(path));
        let cause =
            format!("the marker at {place} wants a different picture in {}", name.display());
        Err(error_with_help(cause, "give each picture a file of its own"))
    }
}

/// Hands `visit` each good marker that draws a picture, with the real path of that.
fn pictures(
    runner: &MarkerRunner,
    context: DocumentContext<'_>,
    findings: &[Finding],
    visit: &mut dyn FnMut(PathBuf, &MarkerCommand<'_>),
) {
    let markers = findings.iter().filter_map(Finding::marker);
    for command in markers.filter_map(|marker| runner.command(context, marker).ok()) {
        if let Some(path) = command.picture().and_then(|path| context.resolve(path).ok()) {
            visit(path, &command);
        }
    }
}

fn lowercase(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
