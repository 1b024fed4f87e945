//! From the paths on the command line to documents.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::sandbox::DocumentContext;
use crate::command::diagnostics::error_with_help;
use crate::command::host::{FileKind, Files, Host, Input, Selection, is_dash};
use crate::command::paths::{Boundary, folder_of, has_extension, real_path, resolved_entry};
use crate::command::warnings::DocumentWarnings;
use crate::document::dialects::Dialect;
use crate::document::encoding::Document;
use crate::limits::MIB;

/// The most bytes of a document, with its diagrams.
pub(super) const LIMIT: usize = 16 * MIB;

const EXTENSIONS: [(&str, Dialect); 6] = [
    ("md", Dialect::Markdown),
    ("markdown", Dialect::Markdown),
    ("qmd", Dialect::Markdown),
    ("rmd", Dialect::Markdown),
    ("mdx", Dialect::Mdx),
    ("rs", Dialect::Rust),
];

/// A document that has yet to be read.
pub(super) struct Source {
    /// As the user knows it.
    pub path: PathBuf,
    pub name: String,
    pub dialect: Dialect,
    /// Whether it is standard input, a pipe or a device, which can be read only once.
    pub is_stream: bool,
    boundary: Boundary,
    real: PathBuf,
}

/// Each document once, however many paths lead to it, and in a fixed order.
pub(super) fn documents(
    warnings: &DocumentWarnings<'_>,
    files: &dyn Files,
    paths: &[PathBuf],
) -> Vec<Result<Source>> {
    let mut sources = Vec::new();
    for path in paths {
        if is_dash(path) || resolved_entry(files, path) != Some(FileKind::Folder) {
            sources.push(named(files, path));
            continue;
        }
        let inside = |file: Result<PathBuf>| inside(warnings, files, path, &file?);
        sources.extend(
            files
                .search(path, Selection::NotIgnored)
                .into_iter()
                .map(inside)
                .filter_map(Result::transpose),
        );
    }
    let mut seen = HashSet::new();
    sources
        .retain(|source| source.as_ref().map_or(true, |source| seen.insert(source.real.clone())));
    sources
}

fn dialect_of(path: &Path) -> Option<Dialect> {
    EXTENSIONS
        .iter()
        .find(|(extension, _)| has_extension(path, extension))
        .map(|&(_, dialect)| dialect)
}

fn named(files: &dyn Files, path: &Path) -> Result<Source> {
    let is_stream = is_dash(path) || resolved_entry(files, path) == Some(FileKind::Stream);
    // A stream has no folder of its own, so its paths are relative to the current one.
    let real = match is_stream {
        true => real_path(files, Path::new("."))?.join(path.file_name().unwrap_or_default()),
        false => real_path(files, path)?,
    };
    let boundary = Boundary::new(files, folder_of(&real), folder_of(&real));
    let name = if is_dash(path) { "<stdin>".into() } else { path.display().to_string() };
    let is_rst = has_extension(path, "rst") || has_extension(path, "rest");
    let dialect = dialect_of(path).unwrap_or(if is_rst { Dialect::Rst } else { Dialect::Markdown });
    Ok(Source { path: path.to_owned(), name, dialect, is_stream, boundary, real })
}

/// A file found in `folder`, if it is a document and no link that leads out of the work tree.
fn inside(
    warnings: &DocumentWarnings<'_>,
    files: &dyn Files,
    folder: &Path,
    path: &Path,
) -> Result<Option<Source>> {
    let Some(dialect) =
        dialect_of(path).filter(|_| resolved_entry(files, path) == Some(FileKind::File))
    else {
        return Ok(None);
    };
    let root = real_path(files, folder)?;
    let real = real_path(files, path)?;
    let path = path.strip_prefix(".").unwrap_or(path).to_owned();
    let name = path.display().to_string();
    if !Boundary::new(files, &root, &root).allows(&real) {
        warnings.warn(name, "skipped this link, which leads out of the work tree");
        return Ok(None);
    }
    let boundary = Boundary::new(files, folder_of(&real), &root);
    Ok(Some(Source { path, name, dialect, is_stream: false, boundary, real }))
}

impl Source {
    pub fn context<'a>(
        &'a self,
        host: &'a dyn Host,
        files: &'a dyn Files,
        warnings: &'a DocumentWarnings<'a>,
    ) -> DocumentContext<'a> {
        DocumentContext { host, files, warnings, name: &self.name, boundary: &self.boundary }
    }

    /// Its bytes as they are now, up to one past the limit.
    pub fn read(&self, context: DocumentContext<'_>) -> Result<Vec<u8>> {
        let input = match self.is_stream {
            true => context.host.open(&self.path)?,
            false => Input::file(context.files, &self.real, &self.path)?,
        };
        let mut bytes = Vec::new();
        let read = input.source.take(LIMIT as u64 + 1).read_to_end(&mut bytes);
        read.with_context(|| format!("cannot read {}", self.name))?;
        Ok(bytes)
    }

    pub fn decode(&self, bytes: &[u8]) -> Result<Document> {
        // Generated code can be huge, and a folder search must not fail over it.
        if self.dialect == Dialect::Rust && memchr::memmem::find(bytes, b"boardwright").is_none() {
            return Ok(Document::new(String::new()));
        }
        check_size(&self.name, bytes.len())?;
        Document::decode(bytes).ok_or_else(|| {
            let cause =
                format!("{} is damaged: its bytes contradict its byte order mark", self.name);
            error_with_help(cause, "save it as UTF-8")
        })
    }
}

pub(super) fn check_size(name: &str, size: usize) -> Result<()> {
    if size > LIMIT {
        let cause = format!("{name} is past the limit of 16 MiB for a document");
        return Err(error_with_help(cause, "split it into smaller documents"));
    }
    Ok(())
}
