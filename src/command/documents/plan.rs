//! Works out what is stale in a document and what would fix it, without writing anything.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::find::{LIMIT, check_size};
use super::images::{Picture, Shown, has_our_alt, is_a_caption, is_leftover, is_ours};
use super::registry::{PictureRegistry, hash};
use super::runner::{MarkerCommand, fence_tag};
use super::sandbox::DocumentContext;
use super::stray_fences::warn_of_stray_diagram;
use crate::command::diagnostics::error_with_help;
use crate::command::expect;
use crate::command::flags::FlagNames;
use crate::command::paths::has_extension;
use crate::compare::drawing::Drawing;
use crate::compare::lines::content;
use crate::compare::matching::compare;
use crate::diagram::own_words::{OwnWords, is_description};
use crate::document::encoding::Edit;
use crate::document::fence::Fence;
use crate::document::image::Image;
use crate::document::marker::{BesideImage, Reach};
use crate::document::scan::Finding;
use crate::style::format::Format;

#[derive(Default)]
pub(super) struct Plan<'d> {
    /// The document's text.
    text: &'d str,
    edits: Vec<Edit>,
    /// The lines of the markers whose picture files are stale. The pictures are drawn again when
    /// they are written, so that only one is ever in memory.
    pub stale_picture_lines: Vec<usize>,
    /// What each marker owns once the edits are made.
    outcomes: Vec<Owned>,
    /// The size of the diagrams in the edits.
    size: usize,
    /// Knows the boards that the markers draw.
    pub own_words: OwnWords,
}

/// The block that a marker owns. Its text is kept as a hash, since a document may have many.
enum Owned {
    Fence { tag: &'static str, content_hash: u64 },
    Image { link: PathBuf, real: PathBuf, alt_hash: u64 },
}

/// What is wrong with a marker's image line, and the edits that correct it.
struct ImageFix {
    fault: &'static str,
    edits: Vec<Edit>,
}

impl<'d> Plan<'d> {
    pub fn new(text: &'d str) -> Self {
        Self { text, ..Self::default() }
    }

    /// The edits in the document's order. Markers that stand together share the blocks below them,
    /// so their edits may have been planned out of order, or twice.
    pub fn edits(&self) -> Vec<Edit> {
        let mut edits = self.edits.clone();
        edits.sort_by_key(|edit| edit.range.start);
        edits.dedup();
        edits
    }
    /// Plans for one marker. Returns a report of what is stale, if anything is.
    pub fn add(
        &mut self,
        command: &MarkerCommand<'_>,
        registry: &mut PictureRegistry,
    ) -> Result<Option<String>> {
        command.run(|subject, style| {
            let drawing = Drawing::new(subject, style)?;
            if let Some(board) = subject.board() {
                self.own_words.add_board(board);
            }
            let marker = command.marker;
            let fences: Vec<&Fence> = match command.picture() {
                _ if marker.fences().next().is_none() => Vec::new(),
                Some(link) if !self.is_shown(command, link) => marker.fences().collect(),
                Some(_) => marker.fence_at_images(self.text).into_iter().collect(),
                None if marker.fence(fence_tag(drawing.format())).is_some() => Vec::new(),
                None => marker.fences().collect(),
            };
            warn_of_stray_diagram(command, subject, style, &fences, &self.own_words);
            match command.picture() {
                Some(link) => self.plan_picture(command, registry, link, &drawing),
                None => self.plan_fence(command, registry, &drawing),
            }
        })
    }

    /// The line of the first marker in `findings`, a scan of the `edited` document, that does not
    /// own what was planned for it. Such a marker would be stale again at once.
    pub fn first_still_stale(
        &self,
        context: DocumentContext<'_>,
        edited: &str,
        findings: &[Finding],
    ) -> Option<usize> {
        let mut findings =
            findings.iter().filter(|finding| !matches!(finding, Finding::Suspect(..)));
        for outcome in &self.outcomes {
            // A marker that has vanished has no line, so the document's first stands for it.
            let Some(finding) = findings.next() else { return Some(1) };
            let settled = finding.marker().is_some_and(|marker| match outcome {
                Owned::Fence { tag, content_hash } => marker
                    .fence(tag)
                    .is_some_and(|fence| hash_lines(&fence.content) == *content_hash),
                Owned::Image { link, real, alt_hash } => {
                    match (Picture { written: link, real }).shown(context, marker, edited) {
                        Some(Shown::Image(image)) => hash_words(&image.alt) == *alt_hash,
                        shown => shown.is_some(),
                    }
                }
            });
            if !settled {
                return Some(finding.line());
            }
        }
        findings.next().map(Finding::line)
    }

    /// Whether the document shows the picture that the marker names as `link`.
    fn is_shown(&self, command: &MarkerCommand<'_>, link: &Path) -> bool {
        command.context.resolve(link).is_ok_and(|real| {
            let picture = Picture { written: link, real: &real };
            picture.shown(command.context, command.marker, self.text).is_some()
        })
    }

    fn plan_fence(
        &mut self,
        command: &MarkerCommand<'_>,
        registry: &PictureRegistry,
        drawing: &Drawing<'_>,
    ) -> Result<Option<String>> {
        if drawing.format() == Format::Svg {
            return Err(error_with_help(
                "a picture needs a file",
                "add `--output` with a name like x.svg",
            ));
        }
        let marker = command.marker;
        let tag = fence_tag(drawing.format());
        let report = match marker.fence(tag).map(|fence| (fence, compare(drawing, &fence.content)))
        {
            Some((fence, _)) if fence.has_conflict => {
                check_closed(fence)?;
                "the diagram has a merge conflict".into()
            }
            Some((fence, Ok(()))) => {
                self.outcomes.push(Owned::Fence { tag, content_hash: hash_lines(&fence.content) });
                return Ok(None);
            }
            Some((fence, Err(mismatch))) => {
                check_closed(fence)?;
                format!("the diagram is stale\n{}", mismatch.report_in(&FlagNames::default()))
            }
            None => "the diagram is missing".into(),
        };
        self.outcomes.push(Owned::Fence { tag, content_hash: hash_lines(drawing.as_str()) });
        let leftover = marker.first_image().filter(|&(image, beside)| {
            beside != BesideImage::Content
                && self.is_drawn_again(&image.alt, drawing)
                && is_leftover(command, registry, image)
        });
        // Measured before it is built, since deep nesting multiplies a diagram's size.
        if self.reserve(command, marker.nested_size(drawing.as_str()))? {
            let reach = match leftover {
                Some((_, BesideImage::Nothing)) => Reach::NextBlockToo,
                _ => Reach::OnlyMarker,
            };
            self.edits.push(marker.set_fence(tag, drawing.as_str(), reach));
            if let Some((image, BesideImage::Markup)) = leftover {
                self.edits.push(image.remove());
            }
        }
        Ok(Some(report))
    }

    /// Whether `drawing` has all of the author's words that are in `alt`.
    fn is_drawn_again(&self, alt: &str, drawing: &Drawing<'_>) -> bool {
        let vocabulary = self.own_words.vocabulary();
        let drawn = vocabulary.foreign_to_diagrams(drawing.as_str());
        alt.is_empty()
            || is_description(alt) && drawn.contains(&vocabulary.foreign_to_descriptions(alt))
    }

    fn plan_picture(
        &mut self,
        command: &MarkerCommand<'_>,
        registry: &mut PictureRegistry,
        link: &Path,
        drawing: &Drawing<'_>,
    ) -> Result<Option<String>> {
        let context = command.context;
        let marker = command.marker;
        let path = context.resolve(link)?;
        let name = context.shown(link).display().to_string();
        let exists = context.files.entry(&path).is_some();
        if !has_extension(&path, "svg") || exists && !is_ours(context.open(link)?.source) {
            let cause = format!("{name} is not a picture that boardwright drew");
            return Err(error_with_help(
                cause,
                "choose another name, or delete the file to have it replaced",
            ));
        }
        registry.claim(&path, command, drawing.as_str())?;
        if let Some(other) = registry.namesake(&path) {
            let cause = format!("{name} and {} differ only in letter case", other.display());
            context.warn(
                marker.line,
                cause,
                "rename one, since they are one file on Windows and macOS",
            );
        }

        let mut report = Some(format!("the picture {name} is missing"));
        if exists {
            // The limit of this read follows the new picture's size, so a file that fails to be
            // read cannot be that picture, and counts as stale.
            let old = expect::read(context.open(link)?, drawing).unwrap_or_default();
            report = (!content(&old).eq(content(drawing.as_str())))
                .then(|| format!("the picture {name} is stale"));
        }
        if report.is_some() {
            self.stale_picture_lines.push(marker.line);
        }

        let alt = drawing.description();
        let picture = Picture { written: link, real: &path };
        let fix = match picture.shown(context, marker, self.text) {
            Some(Shown::Image(image)) if !image.has_alt(&alt) => {
                Some(ImageFix { fault: "the alt text is stale", edits: vec![image.set_alt(&alt)] })
            }
            Some(_) => None,
            None => Some(fix_missing_image(command, registry, picture, &alt)),
        };
        if let Some(ImageFix { fault, edits }) = fix {
            report.get_or_insert(fault.into());
            if self.reserve(command, alt.len())? {
                self.edits.extend(edits);
            }
        }
        self.outcomes.push(Owned::Image {
            link: link.into(),
            real: path,
            alt_hash: hash_words(&alt),
        });
        Ok(report.map(|report| format!("{report}\nit should show: {alt}")))
    }

    /// Adds `size` bytes to the document's size, and returns whether the edit may be made. The
    /// marker that passes the limit gets the error, and those after it only get `false`.
    fn reserve(&mut self, command: &MarkerCommand<'_>, size: usize) -> Result<bool> {
        let reported = self.size > LIMIT;
        self.size = self.size.saturating_add(size);
        if !reported {
            check_size(&format!("with its diagrams, {}", command.context.name), self.size)?;
        }
        Ok(!reported)
    }
}

/// Fails if replacing the content of `fence` might delete the author's text.
pub(super) fn check_closed(fence: &Fence) -> Result<()> {
    let Some(overrun) = fence.overrun else { return Ok(()) };
    Err(error_with_help(
        format_args!(
            "the fence on line {} seems to have lost its closing line: line {} {}",
            fence.line, overrun.line, overrun.sign
        ),
        "close each fence where it should end, and run this again",
    ))
}

/// For a document that does not show `picture` under its marker.
fn fix_missing_image(
    command: &MarkerCommand<'_>,
    registry: &PictureRegistry,
    picture: Picture<'_>,
    alt: &str,
) -> ImageFix {
    let other_picture = |edits| ImageFix { fault: "the image shows another picture", edits };
    let link = picture.written.to_string_lossy();
    // The marker's file was renamed, and the image still links to the old name.
    let was_renamed =
        |old: &Image| has_our_alt(old) && picture.is_beside(old) && !registry.has_name(&old.path());
    match command.marker.images().first() {
        Some(old) if is_leftover(command, registry, old) => other_picture(
            old.redirect(&link, Some(alt).filter(|_| !is_a_caption(command.context, old))),
        ),
        Some(old) if was_renamed(old) => {
            let name = picture.written.file_name().unwrap_or_default().to_string_lossy();
            other_picture(old.rename(&name, alt))
        }
        _ => ImageFix {
            fault: "the image line is missing",
            edits: vec![command.marker.add_image(&link, alt)],
        },
    }
}

fn hash_lines(text: &str) -> u64 {
    hash(text.lines().map(str::trim_end).collect::<Vec<_>>())
}

fn hash_words(text: &str) -> u64 {
    hash(text.split_whitespace().collect::<Vec<_>>())
}
