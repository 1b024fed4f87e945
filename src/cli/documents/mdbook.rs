//! `boardwright mdbook`: a preprocessor that edits the book's JSON in place, so that it needs no
//! types of any one mdBook version and keeps the keys that it does not know.

use std::cell::LazyCell;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;
use serde_json::Value;

use super::includes::{self, Origin, Origins};
use super::runner::{MarkerCommand, MarkerRunner};
use super::sandbox::DocumentContext;
use super::status::{DiagramStatus, State, fence_tag};
use crate::cli::diagnostics::{Status, error_with_help, print_diagnostic};
use crate::cli::host::Host;
use crate::cli::output;
use crate::cli::paths::{Boundary, folder_of, real_path};
use crate::cli::warnings::{DocumentWarnings, StrictArg};
use crate::compare::drawing::{Drawing, Subject};
use crate::document::block::Block;
use crate::document::dialects::Dialect;
use crate::document::encoding::{Document, Edit};
use crate::document::fence::Fence;
use crate::document::links::Links;
use crate::document::scan::{Scan, scan};
use crate::figure::style::builder::Style;
use crate::figure::style::format::{Format, Legend, Theme};
use crate::limits::MIB;

const LIMIT: usize = 256 * MIB;
/// Where chapters are listed: a book of mdBook 0.4, a book of 0.5, and a chapter.
const LISTS: [&str; 3] = ["sections", "items", "sub_items"];

#[derive(clap::Args)]
#[command(after_help = "\
mdBook runs this itself. Example, in book.toml:
  [preprocessor.boardwright]
  command = \"boardwright mdbook\"
  after = [\"links\"]")]
pub struct Args {
    #[command(subcommand)]
    question: Option<Question>,

    #[command(flatten)]
    strict: StrictArg,
}

#[derive(Subcommand)]
enum Question {
    /// Tell mdBook that RENDERER is supported, as every one is
    Supports { renderer: String },
}

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    if args.question.is_some() {
        return Ok(Status::Success);
    }
    let json = host.stdin()?.read(|mut text| text.read_to_string(LIMIT))?;
    let (context, mut book): (Value, Value) = serde_json::from_str(&json).map_err(|error| {
        let cause = format!("standard input is not mdBook's context and book: {error}");
        error_with_help(
            cause,
            "let `mdbook build` run this command: see `boardwright mdbook --help`",
        )
    })?;
    let root = context["root"].as_str().unwrap_or(".");
    let config = &context["config"];
    let after = config["preprocessor"]["boardwright"]["after"].as_array();
    let mut preprocessor = Preprocessor {
        host,
        warnings: args.strict.document_warnings(host),
        root: real_path(host.files(), Path::new(root))?,
        source: config["book"]["src"].as_str().unwrap_or("src").into(),
        format: if context["renderer"] == "html" { Format::Svg } else { Format::Text },
        after_includes: after.is_some_and(|after| after.contains(&"links".into())),
        runner: MarkerRunner::new(),
        good: true,
    };
    preprocessor.chapters(&mut book)?;
    if !preprocessor.good || preprocessor.warnings.error_count() > 0 {
        return Ok(Status::Failure);
    }
    output::print(host, book.to_string(), Status::Success)
}

struct Preprocessor<'a> {
    host: &'a dyn Host,
    warnings: DocumentWarnings<'a>,
    root: PathBuf,
    /// The chapters' folder, relative to `root`.
    source: PathBuf,
    /// What the book can show: pictures in HTML, and otherwise text.
    format: Format,
    /// Whether mdBook has been told to paste in included files first.
    after_includes: bool,
    runner: MarkerRunner,
    good: bool,
}

impl Preprocessor<'_> {
    /// Processes the chapters below a book or a chapter.
    fn chapters(&mut self, parent: &mut Value) -> Result<()> {
        for list in LISTS {
            let items = parent.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
            for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
                self.chapter(chapter)?;
                self.chapters(chapter)?;
            }
        }
        Ok(())
    }

    fn chapter(&mut self, chapter: &mut Value) -> Result<()> {
        let file = chapter["source_path"].as_str().or(chapter["path"].as_str());
        let path = self.source.join(file.unwrap_or("untitled.md"));
        let Some(Value::String(content)) = chapter.get_mut("content") else { return Ok(()) };
        let host = self.host;
        let files = self.host.files();
        let file = real_path(files, &self.root.join(&path))?;
        let source = real_path(files, &self.root.join(&self.source))?;
        let around = [&self.root, &source].into_iter().find(|folder| file.starts_with(folder));
        let boundary =
            Boundary::new(files, folder_of(&file), around.map_or(folder_of(&file), |f| f));
        let name = path.to_string_lossy();
        let context = DocumentContext {
            host,
            files,
            name: &name,
            dialect: Dialect::Markdown,
            boundary: &boundary,
            warnings: &self.warnings,
        };

        let document = Document::decode(content.as_bytes());
        if !self.after_includes {
            for (line, included) in includes::with_markers(context, &document.text) {
                let cause = format!("the markers in {} draw nothing", included.display());
                let help =
                    r#"add `after = ["links"]` under [preprocessor.boardwright] in book.toml"#;
                let error = error_with_help(cause, help);
                print_diagnostic(host, format_args!("{name}:{line}: error: {error}"));
                self.good = false;
            }
        }
        let origins = LazyCell::new(|| {
            let own = file.file_name().and_then(|own| includes::text_of(context, own.as_ref()));
            Origins::new(own.as_deref().unwrap_or(&document.text), &document.text)
        });
        let locate = |line: usize| match origins.of(line) {
            Origin { line, is_included: true } => format!("{name}:{line}: in the included text"),
            Origin { line, is_included: false } => format!("{name}:{line}"),
        };
        let mut edits = Vec::new();
        let Scan { findings, links } = scan(&document.text, Dialect::Markdown, false);
        let explain = |error: anyhow::Error, line: usize| {
            if !error.is::<io::Error>() || !origins.of(line).is_included {
                return error;
            }
            let help = format!(
                "mdBook has pasted this marker into {name}, so write its paths relative to that chapter"
            );
            error_with_help(format_args!("{error:#}"), help)
        };
        self.good &= self.runner.for_each(context, &findings, &locate, |command| {
            let line = command.marker.line();
            let replaced = replacement(command, &links, self.format, &|| locate(line));
            edits.extend(replaced.map_err(|error| explain(error, line))?);
            Ok(())
        });
        *content = String::from_utf8(document.encode(&edits).unwrap_or_default())?;
        Ok(())
    }
}

/// The edits that show a marker's diagram in the book, beside all that is the author's.
fn replacement(
    command: &MarkerCommand<'_>,
    links: &Links,
    format: Format,
    place: &dyn Fn() -> String,
) -> Result<Vec<Edit>> {
    let warn = |cause: &str| {
        let help = "run `boardwright update` on the book's sources";
        command.context.warnings.warn(place(), error_with_help(cause, help));
    };
    command.run(|subject, style| {
        let text = Drawing::new(subject, &style.for_text())?;
        let svg = command.picture().map(|_| Drawing::new(subject, style)).transpose()?;
        let status = DiagramStatus::of(command, links, svg.as_ref().unwrap_or(&text))?;
        let is_edited = status.state == State::Edited;
        let has_image = status.old.is_some_and(|old| old.block.is_image());

        // A picture that the author has edited, or shows in their own way, comes from its file.
        if let Some(picture) =
            status.picture.as_ref().filter(|picture| picture.state != State::Missing)
            && (status.new.is_none() || has_image && (is_edited || picture.state == State::Edited))
        {
            if picture.state != State::Current {
                warn(&format!(
                    "the book shows {}, which is not what this marker draws",
                    picture.name
                ));
            }
            return Ok(command.marker.publish(None, ""));
        }
        if is_edited {
            warn("boardwright did not draw the block under this marker, so the book shows both");
        }
        let old = status.old.filter(|_| !is_edited);
        // A marker that asks for JSON is there to show the JSON.
        let markdown = if format == Format::Text || style.format == Some(Format::Json) {
            match status.new.filter(|new| old.is_some() && !new.is_image()) {
                Some(fence) => fence.markdown(),
                None => Block::Fence(Fence::new(fence_tag(&text), text.as_str(), None)).markdown(),
            }
        } else {
            inline_pictures(subject, style, command.picture().is_some())?
        };
        Ok(command.marker.publish(old, &markdown))
    })
}

/// A picture of each step or garden, in the book's colours. What was written as one picture stays one.
fn inline_pictures(subject: Subject<'_>, style: &Style, has_file: bool) -> Result<String> {
    let theme = style.theme.unwrap_or(Theme::Page);
    let style = style.clone().wide(false).legend(Legend::Auto).format(Format::Svg).theme(theme);
    let is_one = has_file || style.animate || style.columns.is_some();
    let parts = if is_one && matches!(subject, Subject::Steps(_)) {
        vec![subject]
    } else {
        subject.apart()
    };
    parts.into_iter().map(|part| Ok(inline_svg(Drawing::new(part, &style)?.as_str()))).collect()
}

/// One line of HTML that shrinks with the page. Braces could be read as another preprocessor's.
fn inline_svg(svg: &str) -> String {
    let svg = svg.replace('\n', "").replace('{', "&#123;");
    let svg = svg.replacen("<svg ", r#"<svg style="max-width:100%;height:auto" "#, 1);
    format!(r#"<div class="boardwright" style="margin:1em 0">{svg}</div>"#)
}
