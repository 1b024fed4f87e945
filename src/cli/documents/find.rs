//! From the paths on the command line to documents.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::sandbox::DocumentContext;
use crate::cli::diagnostics::error_with_help;
use crate::cli::host::{FileKind, Files, Host, Input, Selection, is_dash};
use crate::cli::paths::{Boundary, folder_of, has_extension, real_path, resolved_entry};
use crate::cli::warnings::DocumentWarnings;
use crate::document::dialects::Dialect;
use crate::document::encoding::Document;
use crate::document::scan::{Scan, scan};
use crate::limits::MIB;

const NAME: &str = "boardwright";

/// The most bytes of a document, with its diagrams.
pub(super) const LIMIT: usize = 16 * MIB;

const EXTENSIONS: [(&str, Dialect); 6] = [
    ("md", Dialect::Markdown),
    ("markdown", Dialect::Markdown),
    ("qmd", Dialect::Quarto),
    ("rmd", Dialect::Quarto),
    ("mdx", Dialect::Mdx),
    ("rs", Dialect::Rust),
];

/// A document that has yet to be read.
pub(super) struct Source {
    /// As the user knows it.
    pub path: PathBuf,
    pub name: String,
    dialect: Dialect,
    /// Whether the user named it, and not a folder around it.
    is_named: bool,
    /// Whether a search found it through a link that leads out of the work tree.
    pub is_outside: bool,
    /// Whether it is standard input, a pipe or a device, which can be read only once.
    pub is_stream: bool,
    boundary: Boundary,
    real: PathBuf,
}

/// Each document once, however many paths lead to it, and in a fixed order.
pub(super) fn documents(files: &dyn Files, paths: &[PathBuf]) -> Vec<Result<Source>> {
    let mut sources = Vec::new();
    for path in paths {
        if is_dash(path) || resolved_entry(files, path) != Some(FileKind::Folder) {
            sources.push(named(files, path));
            continue;
        }
        let inside = |file: Result<PathBuf>| inside(files, path, &file?);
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
    let dialect = match dialect_of(path) {
        Some(dialect) => dialect,
        None if is_stream => Dialect::Markdown,
        None if is_rst => Dialect::Rst,
        None => Dialect::Unknown,
    };
    let path = path.to_owned();
    Ok(Source { path, name, dialect, is_named: true, is_outside: false, is_stream, boundary, real })
}

/// A file found in `folder`, if it is a document.
fn inside(files: &dyn Files, folder: &Path, path: &Path) -> Result<Option<Source>> {
    let Some(dialect) =
        dialect_of(path).filter(|_| resolved_entry(files, path) == Some(FileKind::File))
    else {
        return Ok(None);
    };
    let root = real_path(files, folder)?;
    let real = real_path(files, path)?;
    let path = path.strip_prefix(".").unwrap_or(path).to_owned();
    let name = path.display().to_string();
    let is_outside = !Boundary::new(files, &root, &root).allows(&real);
    let boundary = Boundary::new(files, folder_of(&real), &root);
    Ok(Some(Source {
        path,
        name,
        dialect,
        is_named: false,
        is_outside,
        is_stream: false,
        boundary,
        real,
    }))
}

impl Source {
    pub fn context<'a>(
        &'a self,
        host: &'a dyn Host,
        files: &'a dyn Files,
        warnings: &'a DocumentWarnings<'a>,
    ) -> DocumentContext<'a> {
        let Self { name, boundary, dialect, .. } = self;
        DocumentContext { host, files, warnings, name, dialect: *dialect, boundary }
    }

    /// Its bytes as they are now. A file past the limit is taken as empty if it has no marker, since
    /// generated files can be huge, and a search must not fail over them.
    pub fn read(&self, context: DocumentContext<'_>) -> Result<Vec<u8>> {
        let mut input = match self.is_stream {
            true => context.host.open(&self.path)?,
            false => Input::file(context.files, &self.real, &self.path)?,
        };
        let mut read_more = |bytes: &mut Vec<u8>| {
            let read = input.source.by_ref().take(LIMIT as u64 + 1).read_to_end(bytes);
            read.with_context(|| format!("cannot read {}", self.name))
        };
        let mut bytes = Vec::new();
        let size = read_more(&mut bytes)?;
        while size > LIMIT && !self.is_named && !has_name(&bytes) {
            // The name may lie across two parts.
            bytes.drain(..bytes.len().saturating_sub(2 * NAME.len()));
            if read_more(&mut bytes)? == 0 {
                return Ok(Vec::new());
            }
        }
        check_size(&self.name, size)?;
        Ok(bytes)
    }

    pub fn decode<'b>(&self, bytes: &'b [u8]) -> Result<Document<'b>> {
        let document = Document::decode(bytes);
        if document.is_damaged() && has_name(bytes) {
            let cause =
                format!("{} is damaged: its bytes contradict its byte order mark", self.name);
            return Err(error_with_help(cause, "save it as UTF-8"));
        }
        Ok(document)
    }

    pub fn scan(&self, document: &Document<'_>) -> Scan {
        scan(&document.text, self.dialect, self.is_named)
    }
}

/// Whether the program's name is among `bytes`, in ASCII or in UTF-16.
fn has_name(bytes: &[u8]) -> bool {
    let wide: Vec<u8> = NAME.bytes().flat_map(|letter| [0, letter]).skip(1).collect();
    [NAME.as_bytes(), &wide].iter().any(|name| memchr::memmem::find(bytes, name).is_some())
}

pub(super) fn check_size(name: &str, size: usize) -> Result<()> {
    if size > LIMIT {
        let cause = format!("{name} is past the limit of 16 MiB for a document");
        return Err(error_with_help(cause, "split it into smaller documents"));
    }
    Ok(())
}
