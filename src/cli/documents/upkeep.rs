//! `boardwright update` and `boardwright check`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueHint;

use super::find::{self, Source, check_size};
use super::plan::{Faults, Plan};
use super::registry::PictureRegistry;
use super::runner::MarkerRunner;
use super::sandbox::DocumentContext;
use crate::cli::diagnostics::{Status, error_with_help, report};
use crate::cli::host::{Files, Host};
use crate::cli::output;
use crate::cli::paths::folder_of;
use crate::cli::sanitize::sanitize;
use crate::cli::warnings::StrictArg;
use crate::document::encoding::Document;
use crate::document::marker::Finding;
use crate::document::scan::Scan;
use crate::words::count;

const KEEP_OR_FORCE: &str = "move what is yours out of the diagram's place, or run \
    `boardwright update --force` to replace it";

#[derive(clap::Args)]
#[command(after_help = "\
A marker is a comment with a `draw` or `flowers` command line. `update` writes its diagram
below it, and then a closing comment with a checksum. It replaces only what that checksum covers.

  <!-- boardwright draw 0 20 -->
  <!-- boardwright draw red:20 --output img/red.svg -->

Examples:
  boardwright update README.md docs
  boardwright check --strict --staged")]
pub struct Args {
    /// Markdown, MDX or Rust files, or folders to search for those that git does not ignore
    #[arg(value_name = "PATH", default_value = ".", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    strict: StrictArg,
}

#[derive(clap::Args)]
pub struct UpdateArgs {
    #[command(flatten)]
    documents: Args,
    /// Also replace diagrams and pictures that were edited, or that boardwright did not draw
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    documents: Args,

    /// Read documents, pictures and inputs from git's index, as they would be committed
    #[arg(long)]
    staged: bool,
}

pub fn update(args: &UpdateArgs, host: &dyn Host) -> Result<Status> {
    let mode = if args.force { Mode::Force } else { Mode::Update };
    let run = DocumentRun::run(&args.documents, host, host.files(), mode)?;
    let summary = if run.filters { String::new() } else { run.summary("updated") };
    output::print(host, summary, run.status)
}

pub fn check(args: &CheckArgs, host: &dyn Host) -> Result<Status> {
    let staged = args.staged.then(|| host.staged()).transpose()?;
    let run = DocumentRun::run(
        &args.documents,
        host,
        staged.as_deref().unwrap_or(host.files()),
        Mode::Check,
    )?;
    let mut text = run.summary("stale");
    if run.stale == 0 {
        return output::print(host, text, run.status);
    }
    let first = if run.status == Status::Failure { "correct the errors and " } else { "" };
    text += &sanitize(&format!(
        "To mend them, {first}run: boardwright update {}",
        args.documents.quoted()?
    ));
    if run.has_edits {
        text += "It replaces what boardwright did not draw only with --force.\n";
    }
    text += if args.staged { "Then stage what it changed, with git add.\n" } else { "" };
    output::print(host, text, run.status.max(Status::Mismatch))
}

impl Args {
    fn quoted(&self) -> Result<String> {
        let paths: Vec<_> = self.paths.iter().map(|path| path.to_string_lossy()).collect();
        if cfg!(windows) {
            return Ok(Vec::from_iter(paths.iter().map(|path| quoted_for_windows(path))).join(" "));
        }
        Ok(shlex::try_join(paths.iter().map(AsRef::as_ref))?)
    }
}

/// cmd.exe knows only double quotes, which no path there has. A backslash would escape the last.
fn quoted_for_windows(path: &str) -> String {
    match path.chars().all(|c| c.is_alphanumeric() || "\\/:._-*?".contains(c)) {
        true => path.to_owned(),
        false if path.ends_with('\\') => format!("\"{path}.\""),
        false => format!("\"{path}\""),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Update,
    /// Updates, and replaces edits too.
    Force,
    Check,
}

/// One run over many documents, which are processed one at a time.
struct DocumentRun {
    runner: MarkerRunner,
    registry: PictureRegistry,
    mode: Mode,
    /// Whether standard output carries a document, and so nothing else.
    filters: bool,
    status: Status,
    markers: usize,
    files: usize,
    failed_files: usize,
    stale: usize,
    /// Whether some stale diagram is not what boardwright drew.
    has_edits: bool,
    warnings: usize,
}

impl DocumentRun {
    fn run(args: &Args, host: &dyn Host, files: &dyn Files, mode: Mode) -> Result<Self> {
        let runner = MarkerRunner::new();
        let warnings = args.strict.document_warnings(host);
        let paths = Vec::from_iter(args.paths.iter().flat_map(|path| host.expand(path)));
        let sources = find::documents(files, &paths);
        let sites: Vec<_> =
            sources.iter().flatten().map(|s| (s, s.context(host, files, &warnings))).collect();
        let mut run = Self {
            registry: PictureRegistry::survey(&runner, &sites),
            runner,
            mode,
            filters: mode != Mode::Check && sites.iter().any(|(source, _)| source.is_stream),
            status: Status::Success,
            markers: 0,
            files: 0,
            failed_files: 0,
            stale: 0,
            has_edits: false,
            warnings: 0,
        };
        for source in &sources {
            let outcome = source
                .as_ref()
                .map(|source| run.document(source, source.context(host, files, &warnings)));
            match outcome {
                Ok(Ok(true)) => continue,
                Ok(Ok(false)) => {}
                Ok(Err(error)) => report(host, &error),
                Err(error) => report(host, error),
            }
            run.failed_files += 1;
            run.status = Status::Failure;
        }
        if warnings.error_count() > 0 {
            run.status = Status::Failure;
        }
        run.warnings = warnings.warning_count();
        if run.markers == 0 && run.status == Status::Success {
            let cause = format!("there is no boardwright marker in {}", args.quoted()?);
            let help = "add one, such as `<!-- boardwright draw 0 20 -->`, or name other paths";
            return Err(error_with_help(cause, help));
        }
        Ok(run)
    }

    /// Returns whether every marker was good. The bad ones have been reported.
    fn document(&mut self, source: &Source, context: DocumentContext<'_>) -> Result<bool> {
        let bytes = source.read(context)?;
        let document = source.decode(&bytes)?;
        let Scan { findings, links } = source.scan(&document);
        if source.is_outside && !findings.is_empty() {
            let cause = format!(
                "{} has markers, and is a link that leads out of the work tree",
                source.name
            );
            return Err(error_with_help(
                cause,
                "have git ignore the link, or name the file itself",
            ));
        }
        let mut plan = Plan::default();
        let mut markers = 0;
        let mut stale = 0;
        let locate = |line: usize| format!("{}:{line}", source.name);
        let good = self.runner.for_each(context, &findings, &locate, |command| {
            let faults = plan.add(command, &links, &mut self.registry)?;
            markers += 1;
            let Some(Faults { report, is_edited }) = faults else { return Ok(()) };
            stale += 1;
            self.has_edits |= is_edited;
            match self.mode {
                Mode::Check => {
                    let text = sanitize(&format!("{}: {report}", command.place())) + "\n";
                    output::print(context.host, text, Status::Mismatch).map(drop)
                }
                Mode::Update if is_edited => Err(error_with_help(report, KEEP_OR_FORCE)),
                Mode::Update | Mode::Force => Ok(()),
            }
        });
        self.markers += markers;
        self.files += usize::from(markers > 0);
        if good && self.mode != Mode::Check {
            let edited = edited_bytes(source, &document, &plan, markers)?;
            self.write_pictures(context, &findings, &plan)?;
            match edited {
                // A stream is passed through even if nothing changes.
                _ if source.is_stream => {
                    _ = output::print(context.host, edited.unwrap_or(bytes), Status::Success)?
                }
                Some(edited) => self.replace(source, context, &bytes, &edited)?,
                None => {}
            }
        }
        self.stale += if good || self.mode == Mode::Check { stale } else { 0 };
        Ok(good)
    }

    /// These go first, so that no document links to a picture that is missing.
    fn write_pictures(
        &self,
        context: DocumentContext<'_>,
        findings: &[Finding],
        plan: &Plan,
    ) -> Result<()> {
        let markers = findings.iter().filter_map(Finding::marker);
        for marker in
            markers.filter(|marker| plan.stale_picture_lines.binary_search(&marker.line()).is_ok())
        {
            let command = self.runner.command(context, marker)?;
            let Some(link) = command.picture() else { continue };
            let path = context.resolve(link)?;
            let shown = context.shown(link);
            let folder = context.host.create_folder(folder_of(&path));
            folder.with_context(|| output::cannot_write(Some(&shown)))?;
            output::write(context.host, Some(&path), command.draw_again()?)?;
            self.announce(context.host, &shown.display().to_string())?;
        }
        Ok(())
    }

    /// Writes `new` over a document, unless that has changed since it was read as `old`.
    fn replace(
        &self,
        source: &Source,
        context: DocumentContext<'_>,
        old: &[u8],
        new: &[u8],
    ) -> Result<()> {
        let path = Some(source.path.as_path());
        output::stream(context.host, path, |file| {
            file.write_all(new)
                .and_then(|()| file.sync())
                .with_context(|| output::cannot_write(path))?;
            if source.read(context)? != old {
                let cause = format!(
                    "{} changed while it was being updated, and is left as it is",
                    source.name
                );
                return Err(error_with_help(cause, "run `boardwright update` again"));
            }
            Ok(())
        })?;
        self.announce(context.host, &source.name)
    }

    fn announce(&self, host: &dyn Host, name: &str) -> Result<()> {
        if !self.filters {
            output::print(host, sanitize(&format!("updated {name}")), Status::Success)?;
        }
        Ok(())
    }

    fn summary(&self, outcome: &str) -> String {
        if self.markers == 0 {
            return String::new();
        }
        let markers = count(self.markers, "diagram");
        let files = count(self.files, "file");
        let errors = match self.failed_files {
            0 => String::new(),
            failed => format!(", {} with errors", count(failed, "file")),
        };
        let warnings = match (self.mode, self.warnings) {
            (Mode::Check, warnings @ 1..) => format!(", {}", count(warnings, "warning")),
            _ => String::new(),
        };
        format!("{markers} in {files}: {} {outcome}{warnings}{errors}\n", self.stale)
    }
}

/// The document's new bytes, if `plan` changes it. Refuses a result in which one of its `markers`
/// would not find the diagram that was written for it.
fn edited_bytes(
    source: &Source,
    document: &Document<'_>,
    plan: &Plan,
    markers: usize,
) -> Result<Option<Vec<u8>>> {
    if plan.edits.is_empty() {
        return Ok(None);
    }
    let name = &source.name;
    let bytes = document.encode(&plan.edits).ok_or_else(|| {
        let cause = format!("{name} is not UTF-8, so its diagrams can have only ASCII");
        error_with_help(cause, "save it as UTF-8")
    })?;
    check_size(&format!("with its diagrams, {name}"), bytes.len())?;
    let findings = source.scan(&source.decode(&bytes)?).findings;
    let unsettled = findings.iter().find(|finding| match finding {
        Finding::Marker(marker) => !marker.has_recorded_block(),
        Finding::Error(..) => true,
        Finding::Advice(..) => false,
    });
    if unsettled.is_none() && findings.iter().filter_map(Finding::marker).count() == markers {
        return Ok(Some(bytes));
    }
    let line = unsettled.map_or(1, Finding::line);
    Err(error_with_help(
        format_args!(
            "{name} is left as it is: the marker that would be on line {line} could not keep its diagram"
        ),
        "give it empty lines around it, indent it with spaces, and move your own blocks below its closing comment",
    ))
}

#[cfg(test)]
mod tests {
    use super::quoted_for_windows;

    #[test]
    fn windows_gets_double_quotes_where_it_needs_any() {
        let quoted = [r"docs\*.md", r"my docs\a.md", r"my docs\"].map(quoted_for_windows);
        assert_eq!(quoted, [r"docs\*.md", r#""my docs\a.md""#, r#""my docs\.""#]);
    }
}
