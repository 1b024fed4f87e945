//! Works out what is stale in a document and what would mend it, without writing anything.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use boardwright::{Drawing, Format, compare};

use super::find::Found;
use crate::cli::diagnostics::{Place, problem, report};
use crate::cli::expect;
use crate::cli::input::{Files, Input, Shell, is_dash};
use crate::cli::markdown::{Document, Edit, Encoding};
use crate::cli::marker::{Job, Runner, fence_tag};
use crate::cli::options::has_extension;

const LIMIT: usize = 16 << 20;
/// Stands near the start of every picture that boardwright draws.
const SIGNATURE: &[u8] = br#"data-generator="boardwright""#;

#[derive(Default)]
pub struct Plan {
    pub path: PathBuf,
    pub name: String,
    pub markers: usize,
    /// Whether a marker is bad, so that nothing of this plan may be written.
    pub failed: bool,
    /// A report for each stale diagram.
    pub stale: Vec<String>,
    /// The document's new bytes, if it is to be written.
    pub content: Option<Vec<u8>>,
    pub pictures: Vec<Picture>,
}

pub struct Picture {
    pub path: PathBuf,
    pub name: String,
    pub svg: String,
}

/// The first marker that wants a picture file.
struct Claim {
    place: Place,
    plan: usize,
    hash: u64,
}

pub struct Planner {
    runner: Runner,
    work: Work,
}

#[derive(Default)]
struct Work {
    plans: Vec<Plan>,
    claims: HashMap<PathBuf, Claim>,
    hasher: RandomState,
    /// The plan in the making, its edits, and the size of the diagrams in them.
    plan: Plan,
    edits: Vec<Edit>,
    drawn: usize,
}

impl Planner {
    pub fn new() -> Self {
        Self { runner: Runner::new(), work: Work::default() }
    }

    pub fn add(&mut self, found: Found) -> Result<()> {
        let Input { source, origin } = Shell.open(&found.path)?;
        let name = origin.name;
        let mut bytes = Vec::new();
        let read = source.take(LIMIT as u64 + 1).read_to_end(&mut bytes);
        read.with_context(|| format!("cannot read {name}"))?;
        check_size(&name, bytes.len())?;
        let (encoding, text) = Encoding::decode(&bytes).ok_or_else(|| {
            problem(
                format_args!("{name} is damaged: its bytes contradict its byte order mark"),
                "save it as UTF-8",
            )
        })?;

        let document = Document::new(&text);
        let work = &mut self.work;
        let bad = self.runner.for_each(&document, &name, &found.sandbox, |job| work.add(job));
        let (mut plan, edits) = (std::mem::take(&mut work.plan), std::mem::take(&mut work.edits));
        work.drawn = 0;
        plan.failed |= bad > 0;

        // Standard input is passed through even if nothing changes.
        if !plan.failed && (!edits.is_empty() || is_dash(&found.path)) {
            match encode(&name, encoding, &document.apply(&edits)) {
                Ok(content) => plan.content = Some(content),
                Err(error) => {
                    report(&error);
                    plan.failed = true;
                }
            }
        }
        work.plans.push(Plan { path: found.path, name, ..plan });
        Ok(())
    }

    pub fn finish(self) -> Vec<Plan> {
        self.work.plans
    }
}

impl Work {
    fn add(&mut self, mut job: Job<'_>) -> Result<()> {
        let picture = job.picture();
        job.draw(false, |drawing| {
            let stale = match &picture {
                Some(link) => self.picture(&job, link, drawing)?,
                None => self.fence(&job, drawing)?,
            };
            self.plan.markers += 1;
            self.plan.stale.extend(stale.map(|report| format!("{}: {report}", job.place)));
            Ok(())
        })
    }

    /// Returns what is stale, if anything.
    fn fence(&mut self, job: &Job<'_>, drawing: &Drawing<'_>) -> Result<Option<String>> {
        if drawing.format() == Format::Svg {
            return Err(problem("a picture needs a file", "add `--output` with a name like x.svg"));
        }
        let tag = fence_tag(drawing);
        let report = match job.marker.fence(tag).map(|fence| compare(drawing, &fence.content)) {
            Some(Ok(())) => return Ok(None),
            Some(Err(mismatch)) => format!("the diagram is stale\n{mismatch}"),
            None => "the diagram is missing".into(),
        };
        // Measured before it is built, since deep nesting multiplies a diagram's size. The limit
        // is reported at the marker that passes it, and not again.
        let before = self.drawn;
        self.drawn = before.saturating_add(job.marker.nested_size(drawing.as_str()));
        if before <= LIMIT {
            check_size(&format!("with its diagrams, {}", job.place.file), self.drawn)?;
            self.edits.push(job.marker.set_fence(tag, drawing.as_str()));
        }
        Ok(Some(report))
    }

    /// Returns what is stale, if anything.
    fn picture(
        &mut self,
        job: &Job<'_>,
        link: &str,
        drawing: &Drawing<'_>,
    ) -> Result<Option<String>> {
        let path = job.sandbox.resolve(Path::new(link))?;
        let name = Path::new(&job.place.file).with_file_name(link).display().to_string();
        let foreign = || {
            let cause = format!("{name} is not a picture that boardwright drew");
            problem(cause, "choose another name, or delete the file to have it replaced")
        };
        if !has_extension(&path, "svg") || path.exists() && !is_ours(job.open(Path::new(link))?) {
            return Err(foreign());
        }
        self.claim(&path, &name, job, drawing)?;

        let mut report = Some(format!("the picture {name} is missing"));
        if path.exists() {
            // A picture too large to be read is stale, since it is far larger than the new one.
            let old = expect::read(job.open(Path::new(link))?, drawing).unwrap_or_default();
            report = compare(drawing, &old).err().map(|_| format!("the picture {name} is stale"));
        }
        if report.is_some() {
            self.plan.pictures.push(Picture { path, name, svg: drawing.to_string() });
        }

        let alt = drawing.description();
        let image = job.marker.image(link);
        if !image.is_some_and(|image| image.has_alt(&alt)) {
            self.edits.push(job.marker.set_image(link, &alt));
            let fault = if image.is_some() { "alt text is stale" } else { "image line is missing" };
            report.get_or_insert(format!("the {fault}"));
        }
        Ok(report.map(|report| format!("{report}\nit should show: {alt}")))
    }

    fn claim(
        &mut self,
        path: &Path,
        name: &str,
        job: &Job<'_>,
        drawing: &Drawing<'_>,
    ) -> Result<()> {
        let hash = self.hasher.hash_one(drawing.as_str());
        match self.claims.entry(path.to_owned()) {
            Entry::Vacant(free) => {
                free.insert(Claim { place: job.place.clone(), plan: self.plans.len(), hash });
            }
            Entry::Occupied(taken) if taken.get().hash != hash => {
                let Claim { place, plan, .. } = taken.get();
                self.plans.get_mut(*plan).unwrap_or(&mut self.plan).failed = true;
                let cause = format!("the marker at {place} wants a different picture in {name}");
                return Err(problem(cause, "give each picture a file of its own"));
            }
            Entry::Occupied(_) => {}
        }
        Ok(())
    }
}

fn is_ours(picture: Input<'_>) -> bool {
    let mut head = Vec::new();
    picture.source.take(1024).read_to_end(&mut head).is_ok()
        && memchr::memmem::find(&head, SIGNATURE).is_some()
}

fn encode(name: &str, encoding: Encoding, text: &str) -> Result<Vec<u8>> {
    let bytes = encoding.encode(text).ok_or_else(|| {
        let cause = format!("{name} is not UTF-8, and its encoding lacks a character of a diagram");
        problem(cause, "save it as UTF-8")
    })?;
    check_size(&format!("with its diagrams, {name}"), bytes.len()).map(|()| bytes)
}

fn check_size(name: &str, size: usize) -> Result<()> {
    if size > LIMIT {
        let cause = format!("{name} is past the limit of 16 MiB for a Markdown file");
        return Err(problem(cause, "split it into smaller documents"));
    }
    Ok(())
}
