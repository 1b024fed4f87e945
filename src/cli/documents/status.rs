//! Compares what stands in a diagram's place with what would be drawn, and with what was written.

use std::io::Read;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, bail};

use super::runner::MarkerCommand;
use super::sandbox::DocumentContext;
use crate::cli::paths::has_extension;
use crate::compare::drawing::Drawing;
use crate::compare::lines::content;
use crate::compare::matching::compare_figure;
use crate::document::block::{Block, PlacedBlock};
use crate::document::checksum::{Checksum, Record};
use crate::document::dialects::Dialect;
use crate::document::encoding::Document;
use crate::document::fence::Fence;
use crate::document::image::ImageLine;
use crate::document::links::{Link, Links};
use crate::figure::style::format::Format;
use crate::limits::MIB;

/// Stands near the start of every picture that boardwright draws.
const SIGNATURE: &str = r#"data-generator="boardwright""#;
/// More than the largest picture, so that a file which is cut off here is none of ours.
const LARGEST_PICTURE: usize = 256 * MIB;

/// The state of a block in a diagram's place, or of a picture's file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// It is what would be drawn now.
    Current,
    Missing,
    /// It is what boardwright wrote, and would be drawn differently now.
    Stale,
    /// It is anything else, and so the author's.
    Edited,
}

pub(super) struct DiagramStatus<'a> {
    /// What stands in the diagram's place.
    pub old: Option<&'a PlacedBlock>,
    /// What should stand there. That is nothing if the author shows the picture.
    pub new: Option<Block>,
    pub state: State,
    pub picture: Option<PictureStatus>,
}

pub(super) struct PictureStatus {
    /// The file's real path.
    pub path: PathBuf,
    /// What messages call the file.
    pub name: String,
    /// What the file has now.
    pub text: String,
    pub state: State,
}

impl<'a> DiagramStatus<'a> {
    pub fn of(command: &MarkerCommand<'a>, links: &Links, drawing: &Drawing<'_>) -> Result<Self> {
        let Some(file) = command.picture() else { return Ok(Self::of_text(command, drawing)) };
        let context = command.context;
        let record = command.marker.record();
        let picture = PictureStatus::of(context, file, record, drawing.as_str())?;
        let alt = drawing.description();

        let mut old = command.marker.block(true);
        let own_line = old.and_then(|old| match &old.block {
            Block::Image(image) if leads_to(context, &image.link(), &picture.path) => Some(image),
            _ => None,
        });
        let is_current = own_line.is_some_and(|line| {
            line.alt.split_whitespace().eq(line.with_alt(&alt).alt.split_whitespace())
        });
        // Quarto shows an alt text as the figure's caption, which the author has then worded.
        let is_caption = context.dialect == Dialect::Quarto && !is_current;
        if record.is_none() && (own_line.is_none() || is_caption) {
            old = None;
        }
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_shown = || {
            links.to_files_called(&name).iter().any(|link| leads_to(context, link, &picture.path))
        };
        let new = match own_line.filter(|_| old.is_some()) {
            Some(line) => Some(line.with_alt(&alt)),
            None if is_shown() && !old.is_some_and(|old| old.block.is_image()) => None,
            None => Some(ImageLine::new(&alt, &file.to_string_lossy())),
        };
        let new = new.map(Block::Image);
        let state = if is_current { State::Current } else { state_of(old, new.as_ref(), record) };
        Ok(Self { old, new, state, picture: Some(picture) })
    }

    fn of_text(command: &MarkerCommand<'a>, drawing: &Drawing<'_>) -> Self {
        let old = command.marker.block(false);
        let fence = old.and_then(|old| match &old.block {
            Block::Fence(fence) => Some(fence),
            Block::Image(_) => None,
        });
        let new = Some(Block::Fence(Fence::new(fence_tag(drawing), drawing.as_str(), fence)));
        let state = match fence {
            Some(fence) if fence.has_conflict => State::Edited,
            Some(fence) if compare_figure(drawing, &fence.content).is_ok() => State::Current,
            _ => state_of(old, new.as_ref(), command.marker.record()),
        };
        Self { old, new, state, picture: None }
    }

    /// What the closing comment should say, once the stale parts are replaced by `drawing`.
    pub fn record(&self, drawing: &Drawing<'_>) -> Record {
        let kept = self.old.filter(|_| self.state == State::Current).map(|old| &old.block);
        Record {
            block: kept.or(self.new.as_ref()).map_or(Checksum::NOTHING, Block::checksum),
            file: self.picture.as_ref().map(|_| Checksum::of(drawing.as_str())),
        }
    }
}

/// The state of an `old` block that is not known to be current.
fn state_of(old: Option<&PlacedBlock>, new: Option<&Block>, record: Option<Record>) -> State {
    let Some(PlacedBlock { block: old, .. }) = old else {
        return if new.is_some() { State::Missing } else { State::Current };
    };
    let loses_attributes = match (old, new) {
        (Block::Fence(_), Some(Block::Fence(_))) | (Block::Image(_), _) => false,
        (Block::Fence(fence), _) => fence.info != fence.tag() || fence.has_conflict,
    };
    let known = [record.map(|record| record.block), new.map(Block::checksum)];
    match old.checksum() {
        _ if loses_attributes => State::Edited,
        Checksum::NOTHING => State::Missing,
        checksum if known.contains(&Some(checksum)) => State::Stale,
        _ => State::Edited,
    }
}

impl PictureStatus {
    /// Of the `file` that a marker names, which should hold `svg`.
    fn of(
        context: DocumentContext<'_>,
        file: &Path,
        record: Option<Record>,
        svg: &str,
    ) -> Result<Self> {
        let path = context.resolve(file)?;
        let name = context.shown(file).display().to_string();
        if !has_extension(&path, "svg") {
            bail!("{name} is a link to a file that is no picture");
        }
        let mut bytes = Vec::new();
        if context.files.entry(&path).is_some() {
            context.open(file)?.source.take(LARGEST_PICTURE as u64).read_to_end(&mut bytes)?;
        }
        let text = Document::decode(&bytes).text;
        let known = [record.and_then(|record| record.file), Some(Checksum::of(svg))];
        let state = match Checksum::of(&text) {
            Checksum::NOTHING => State::Missing,
            _ if content(&text).eq(content(svg)) => State::Current,
            // A stranger's document could record the checksum of any file.
            checksum if known.contains(&Some(checksum)) && text.contains(SIGNATURE) => State::Stale,
            _ => State::Edited,
        };
        Ok(Self { path, name, text, state })
    }
}

/// Whether `link` shows the file at the real `path`.
fn leads_to(context: DocumentContext<'_>, link: &Link, path: &Path) -> bool {
    if !link.is_for_a_site {
        return context.resolve(Path::new(&link.path)).is_ok_and(|target| target == path);
    }
    // Only the site generator knows where its links start, so the name and the folder have to do.
    let names = Path::new(&link.path).components().rev();
    let names = names.take_while(|part| matches!(part, Component::Normal(_))).take(2);
    names.zip(path.components().rev()).all(|(linked, real)| linked == real)
}

/// The tag of the fence that holds `drawing`.
pub(super) fn fence_tag(drawing: &Drawing<'_>) -> &'static str {
    if drawing.format() == Format::Json { "json" } else { "text" }
}
