//! Writing a command's result, and naming its destination in what goes wrong.

use std::path::Path;

use anyhow::{Context, Result};

use super::diagnostics::{Status, is_closed_pipe};
use super::host::{Host, Output, is_dash};

/// Lets `fill` write a file, or standard output for `None` and `-`. A file is replaced only if it
/// succeeds.
pub(super) fn stream(
    host: &dyn Host,
    path: Option<&Path>,
    fill: impl FnOnce(&mut dyn Output) -> Result<()>,
) -> Result<()> {
    let path = path.filter(|path| !is_dash(path));
    let mut output = host.write(path).with_context(|| cannot_write(path))?;
    fill(&mut *output)?;
    output.finish().with_context(|| cannot_write(path))
}

/// Writes all of `content` to a file, or to standard output.
pub(super) fn write(host: &dyn Host, path: Option<&Path>, content: impl AsRef<[u8]>) -> Result<()> {
    stream(host, path, |output| {
        output.write_all(content.as_ref()).with_context(|| cannot_write(path))
    })
}

/// Prints `text` and returns `status`, which a closed pipe must not turn into success.
pub(super) fn print(host: &dyn Host, text: impl AsRef<[u8]>, status: Status) -> Result<Status> {
    match write(host, None, text) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(status),
    }
}

pub(super) fn cannot_write(path: Option<&Path>) -> String {
    path.map_or("cannot write the output".into(), |path| format!("cannot write {}", path.display()))
}
