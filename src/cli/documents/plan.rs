//! Works out what is stale in a document and what would mend it, without writing anything.

use std::path::Path;

use anyhow::Result;

use super::find::{LIMIT, check_size};
use super::registry::PictureRegistry;
use super::runner::MarkerCommand;
use super::status::{DiagramStatus, PictureStatus, State};
use crate::cli::diagnostics::error_with_help;
use crate::cli::flags::FlagNames;
use crate::compare::drawing::Drawing;
use crate::compare::matching::compare_figure;
use crate::compare::report::{UNEXPLAINED, line_diff};
use crate::document::block::Block;
use crate::document::encoding::Edit;
use crate::document::links::Links;
use crate::figure::style::format::Format;

const SIDES: [&str; 2] = ["as it stands", "as it would be drawn"];

#[derive(Default)]
pub(super) struct Plan {
    /// In the document's order.
    pub edits: Vec<Edit>,
    /// The lines of the markers whose picture files are stale. The pictures are drawn again when
    /// they are written, so that only one is ever in memory.
    pub stale_picture_lines: Vec<usize>,
    /// The size of the diagrams in the edits.
    size: usize,
}

/// What is wrong with one marker's diagram.
pub(super) struct Faults {
    pub report: String,
    /// Whether mending it would replace text that boardwright did not write.
    pub is_edited: bool,
}

impl Plan {
    /// Plans for one marker of a document with `links`.
    pub fn add(
        &mut self,
        command: &MarkerCommand<'_>,
        links: &Links,
        registry: &mut PictureRegistry,
    ) -> Result<Option<Faults>> {
        command.run(|subject, style| {
            let drawing = Drawing::new(subject, style)?;
            if drawing.format() == Format::Svg && command.picture().is_none() {
                let help = "add `--output` with a name like x.svg";
                return Err(error_with_help("a picture needs a file", help));
            }
            let status = DiagramStatus::of(command, links, &drawing)?;
            if let Some(picture) = &status.picture {
                registry.claim(&picture.path, command, drawing.as_str())?;
                warn_of_namesake(command, registry, picture);
                if picture.state != State::Current {
                    self.stale_picture_lines.push(command.marker.line());
                }
            }
            warn_of_leftover_picture(command, registry, &status);
            self.add_edits(command, &status, &drawing)?;

            let picture = status.picture.as_ref();
            let reports = [
                picture.and_then(|p| picture_report(p, &drawing)),
                block_report(&status, &drawing),
            ];
            let report = reports.into_iter().flatten().reduce(|all, next| all + "\n" + &next);
            let is_edited =
                status.state == State::Edited || picture.is_some_and(|p| p.state == State::Edited);
            Ok(report.map(|report| Faults { report, is_edited }))
        })
    }

    fn add_edits(
        &mut self,
        command: &MarkerCommand<'_>,
        status: &DiagramStatus<'_>,
        drawing: &Drawing<'_>,
    ) -> Result<()> {
        let marker = command.marker;
        let record = status.record(drawing);
        if status.state == State::Current {
            self.edits.extend(marker.close(status.old, record));
        } else if self.size <= LIMIT {
            // Measured before it is built, since deep nesting multiplies a diagram's size.
            let text = status.new.as_ref().map(Block::text).unwrap_or_default();
            self.size = self.size.saturating_add(marker.nested_size(&text));
            check_size(&format!("with its diagrams, {}", command.context.name), self.size)?;
            self.edits.extend(marker.redraw(status.old, status.new.as_ref(), record));
        }
        Ok(())
    }
}

fn picture_report(picture: &PictureStatus, drawing: &Drawing<'_>) -> Option<String> {
    let name = &picture.name;
    Some(match picture.state {
        State::Current => return None,
        State::Missing => format!("the picture {name} is missing"),
        State::Stale => format!("the picture {name} is stale"),
        State::Edited => {
            let diff = line_diff(SIDES, &picture.text, drawing.as_str());
            format!("the picture {name} is not what boardwright drew\n{diff}")
        }
    })
}

fn block_report(status: &DiagramStatus<'_>, drawing: &Drawing<'_>) -> Option<String> {
    let name = |block: &Block| if block.is_image() { "image line" } else { "diagram" };
    let old = match (status.state, status.old) {
        (State::Current, _) => return None,
        (State::Missing, _) | (_, None) => {
            return Some(format!("the {} is missing", name(status.new.as_ref()?)));
        }
        (_, Some(old)) => old,
    };
    let noun = name(&old.block);
    let mut report = match (&old.block, status.state) {
        (Block::Fence(fence), _) if fence.has_conflict => "the diagram has a merge conflict".into(),
        (_, State::Edited) => {
            format!("the {noun} on line {} is not what boardwright drew", old.extent.line)
        }
        _ => format!("the {noun} is stale"),
    };
    let mismatch = match (&old.block, &status.picture) {
        (Block::Fence(fence), None) => compare_figure(drawing, &fence.content).err(),
        _ => None,
    };
    // A report in the board's terms would not show the author's notes.
    match mismatch {
        Some(mismatch) if status.state == State::Stale => {
            report += &format!("\n{}", mismatch.report_in(&FlagNames::default()));
        }
        _ => {
            let findings = mismatch.map(|mismatch| mismatch.findings_in(&FlagNames::default()));
            let new = status.new.as_ref().map(Block::markdown).unwrap_or_default();
            let diff = line_diff(SIDES, &old.block.markdown(), &new);
            for finding in findings.iter().flatten().filter(|finding| *finding != UNEXPLAINED) {
                report += &format!("\n{finding}");
            }
            report += &format!("\n{diff}");
        }
    }
    Some(report)
}

fn warn_of_namesake(
    command: &MarkerCommand<'_>,
    registry: &PictureRegistry,
    picture: &PictureStatus,
) {
    if let Some(other) = registry.namesake(&picture.path) {
        let cause = format!("{} and {} differ only in letter case", picture.name, other.display());
        let help = "rename one, since they are one file on Windows and macOS";
        command.context.warn(command.marker.line(), cause, help);
    }
}

/// Names the file that the marker's image line showed, if no marker draws it any more.
fn warn_of_leftover_picture(
    command: &MarkerCommand<'_>,
    registry: &PictureRegistry,
    status: &DiagramStatus<'_>,
) {
    let context = command.context;
    if let (State::Stale, Some(Block::Image(image))) =
        (status.state, status.old.map(|old| &old.block))
        && let link = image.link()
        && let Ok(path) = context.resolve(Path::new(&link.path))
        && !registry.is_wanted(&path)
        && context.files.entry(&path).is_some()
    {
        let name = context.shown(Path::new(&link.path));
        let cause = format!("this marker does not draw {} any more", name.display());
        let help = "delete the file, unless another document draws or shows it";
        context.warn(command.marker.line(), cause, help);
    }
}
