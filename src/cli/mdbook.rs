//! `boardwright mdbook`: a preprocessor that edits the book's JSON in place, so that it needs no
//! types of any one mdBook version and keeps the keys that it does not know.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use boardwright::TextReader;
use clap::Subcommand;
use serde_json::Value;

use super::diagnostics::{Status, problem};
use super::input::Input;
use super::markdown::{Document, Edit, Marker};
use super::marker::{Job, Runner, fence_tag};
use super::options::{FormatName, ThemeName};
use super::output::{self, folder_of};
use super::sandbox::Sandbox;

const LIMIT: usize = 256 << 20;
/// Where chapters are listed: a book of mdBook 0.4, a book of 0.5, and a chapter.
const LISTS: [&str; 3] = ["sections", "items", "sub_items"];

#[derive(clap::Args)]
#[command(after_help = "\
mdBook runs this itself. Example, in book.toml:
  [preprocessor.boardwright]
  command = \"boardwright mdbook\"")]
pub struct Args {
    #[command(subcommand)]
    question: Option<Question>,
}

#[derive(Subcommand)]
enum Question {
    /// Tell mdBook that RENDERER is supported, as every one is
    Supports { renderer: String },
}

pub fn run(args: &Args) -> Result<Status> {
    if args.question.is_some() {
        return Ok(Status::Success);
    }
    let json = Input::stdin().read(|source| TextReader::new(source).read_to_string(LIMIT))?;
    let (context, mut book): (Value, Value) = serde_json::from_str(&json).map_err(|error| {
        let cause = format!("standard input is not mdBook's context and book: {error}");
        problem(cause, "let `mdbook build` run this command: see `boardwright mdbook --help`")
    })?;
    let root = Path::new(context["root"].as_str().unwrap_or("."));
    let mut preprocessor = Preprocessor {
        root: root.canonicalize().with_context(|| format!("cannot read {}", root.display()))?,
        source: context["config"]["book"]["src"].as_str().unwrap_or("src").into(),
        html: context["renderer"] == "html",
        runner: Runner::new(),
        bad: 0,
    };
    preprocessor.chapters(&mut book);
    if preprocessor.bad > 0 {
        return Ok(Status::Failure);
    }
    output::print(book.to_string(), Status::Success)
}

struct Preprocessor {
    root: PathBuf,
    /// The chapters' folder, relative to `root`.
    source: PathBuf,
    html: bool,
    runner: Runner,
    bad: usize,
}

impl Preprocessor {
    /// Processes the chapters below a book or a chapter.
    fn chapters(&mut self, parent: &mut Value) {
        for list in LISTS {
            let items = parent.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
            for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
                self.chapter(chapter);
                self.chapters(chapter);
            }
        }
    }

    fn chapter(&mut self, chapter: &mut Value) {
        let file = chapter["source_path"].as_str().or(chapter["path"].as_str());
        let path = self.source.join(file.unwrap_or("untitled.md"));
        let Some(Value::String(content)) = chapter.get_mut("content") else { return };
        // A chapter that another preprocessor made has no folder on disk.
        let folder = self.root.join(folder_of(&path));
        let sandbox = Sandbox::new(&folder.canonicalize().unwrap_or(folder), &self.root);

        let document = Document::new(content);
        let mut edits = Vec::new();
        self.bad += self.runner.for_each(&document, &path.to_string_lossy(), &sandbox, |job| {
            edits.push(replacement(job, self.html)?);
            Ok(())
        });
        *content = document.apply(&edits);
    }
}

fn replacement(mut job: Job<'_>, html: bool) -> Result<Edit> {
    let (marker, link) = (job.marker, job.picture());
    let mut as_text = job.clone();
    as_text.drop_picture();
    let (mut markdown, mut owns) = (String::new(), false);
    as_text.draw(false, |drawing| {
        let tag = fence_tag(drawing);
        owns =
            link.as_ref().map_or(marker.fence(tag).is_some(), |link| marker.image(link).is_some());
        markdown = Marker::fenced(tag, drawing.as_str());
        Ok(())
    })?;

    // A marker that asks for JSON is there to show the JSON.
    if html && job.options().format != Some(FormatName::Json) {
        job.options().format = Some(FormatName::Svg);
        job.options().theme.get_or_insert(ThemeName::Page);
        markdown.clear();
        job.draw(true, |drawing| {
            markdown += &inline_svg(drawing.as_str());
            Ok(())
        })?;
    }
    Ok(marker.replace(&markdown, owns))
}

/// One line of HTML that shrinks with the page. Braces could be read as another preprocessor's.
fn inline_svg(svg: &str) -> String {
    let svg = svg.replace('\n', "").replace('{', "&#123;");
    let svg = svg.replacen("<svg ", r#"<svg style="max-width:100%;height:auto" "#, 1);
    format!(r#"<div class="boardwright" style="margin:1em 0">{svg}</div>"#)
}
