//! Which markers want which picture files.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::find::Source;
use super::runner::{Job, Runner};
use super::sandbox::Site;
use crate::command::diagnostics::{FileLine, problem};
use crate::document::scan::{Finding, scan};

/// For each real path, the pictures that are wanted there.
#[derive(Default)]
pub(super) struct Claims(HashMap<PathBuf, Claim>);

#[derive(Default)]
struct Claim {
    markers: usize,
    /// The first marker that wants each picture, by the picture's hash. Two are enough to know.
    pictures: Vec<(u64, FileLine)>,
}

impl Claims {
    /// Looks through `sources` before any is written, so that when two documents disagree on a
    /// picture, neither has replaced it. What is wrong with them is reported later.
    pub fn survey(runner: &Runner, sources: &[(&Source, Site<'_>)]) -> Self {
        let mut claims = Self::default();
        let for_each_picture =
            |(source, site): (&Source, Site<'_>), visit: &mut dyn FnMut(PathBuf, &Job<'_>)| {
                let Ok(document) = source.read(site).and_then(|bytes| source.decode(&bytes)) else {
                    return;
                };
                pictures(runner, site, &scan(&document.text, source.syntax), visit);
            };
        let mut drawing: Vec<(&Source, Site<'_>)> = Vec::new();
        for &source in sources.iter().filter(|(source, _)| !source.is_stream) {
            let mut draws = false;
            for_each_picture(source, &mut |path, _| {
                claims.0.entry(path).or_default().markers += 1;
                draws = true;
            });
            drawing.extend(draws.then_some(source));
        }
        if claims.0.values().any(|claim| claim.markers > 1) {
            for source in drawing {
                for_each_picture(source, &mut |path, job| {
                    if claims.0.get(&path).is_some_and(|claim| claim.markers > 1)
                        && let Ok(svg) = job.draw_again()
                    {
                        _ = claims.claim(&path, job, &svg);
                    }
                });
            }
        }
        claims
    }

    /// Notes the pictures of a document that the survey could not read.
    pub fn add(&mut self, runner: &Runner, site: Site<'_>, findings: &[Finding]) {
        pictures(runner, site, findings, &mut |path, _| _ = self.0.entry(path).or_default());
    }

    pub fn is_wanted(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    /// Whether a marker draws a file with the name that `link` ends in, in any folder.
    pub fn has_name(&self, link: &str) -> bool {
        self.0.keys().any(|path| path.file_name() == Path::new(link).file_name())
    }

    /// Fails if another marker wants something other than `svg` at the real `path`.
    pub fn claim(&mut self, path: &Path, job: &Job<'_>, svg: &str) -> Result<()> {
        let pictures = &mut self.0.entry(path.to_owned()).or_default().pictures;
        let hash = hash(svg);
        if pictures.len() < 2 && pictures.iter().all(|(other, _)| *other != hash) {
            pictures.push((hash, job.place()));
        }
        let Some((_, place)) = pictures.iter().find(|(other, _)| *other != hash) else {
            return Ok(());
        };
        let name = job.site.shown(job.picture().unwrap_or(path));
        let cause =
            format!("the marker at {place} wants a different picture in {}", name.display());
        Err(problem(cause, "give each picture a file of its own"))
    }
}

/// Hands `visit` each good marker that draws a picture, with the real path of that.
fn pictures(
    runner: &Runner,
    site: Site<'_>,
    findings: &[Finding],
    visit: &mut dyn FnMut(PathBuf, &Job<'_>),
) {
    let markers = findings.iter().filter_map(Finding::marker);
    for job in markers.filter_map(|marker| runner.job(site, marker).ok()) {
        if let Some(path) = job.picture().and_then(|path| site.resolve(path).ok()) {
            visit(path, &job);
        }
    }
}

pub(super) fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
