//! `boardwright diff`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueHint;

use super::diagnostics::{Status, error_with_help, report};
use super::flags::FlagNames;
use super::host::{FileKind, Host, Selection, is_dash};
use super::input::one_stdin;
use super::options::{BoardArgs, Match, SpellingArgs};
use super::output;
use super::paths::resolved_entry;
use super::sanitize::sanitize;
use super::warnings::StrictArg;
use crate::compare::matching::{CompareOptions, compare_in};
use crate::limits::MIB;
use crate::words::count;

/// The most bytes of each file.
const LIMIT: usize = 256 * MIB;
/// A link to a folder is followed, but not a further one inside it, which might lead in a circle.
const MOST_FOLDER_LINKS: usize = 1;

#[derive(clap::Args)]
#[command(after_help = "\
The files hold diagrams or annotated gardens. Without --board, any built-in board is recognised.

Examples:
  boardwright diff expected.txt actual.txt
  my-engine | boardwright diff expected.txt - --match position
  boardwright diff tests/expected target/actual --board ludo")]
pub struct Args {
    /// A file, or a folder of them
    #[arg(value_hint = ValueHint::AnyPath)]
    expected: PathBuf,

    /// The file or the folder to compare with it
    #[arg(value_hint = ValueHint::AnyPath)]
    actual: PathBuf,

    /// What has to be the same
    #[arg(long = "match", value_enum, value_name = "WHAT", default_value = "text")]
    matching: Match,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    spelling: SpellingArgs,

    #[command(flatten)]
    strict: StrictArg,
}

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    let Args { expected, actual, .. } = args;
    one_stdin(&[
        ("EXPECTED", is_dash(expected)),
        ("ACTUAL", is_dash(actual)),
        ("`--board`", args.board.reads_stdin()),
    ])?;
    let board = args
        .board
        .is_given()
        .then(|| args.board.load(host, args.strict.warnings(host)))
        .transpose()?;
    let position_only = args.matching == Match::Position;
    let options = CompareOptions {
        position_only,
        board: board.as_ref(),
        spelling: args.spelling.options(),
        is_impossible: false,
    };
    match [expected, actual]
        .map(|path| !is_dash(path) && resolved_entry(host.files(), path) == Some(FileKind::Folder))
    {
        [false, false] => files(host, &options, expected, actual),
        [true, true] => folders(host, &options, expected, actual),
        [is_first, _] => {
            let [folder, other] = if is_first { [expected, actual] } else { [actual, expected] }
                .map(|path| path.display());
            Err(error_with_help(
                format_args!("{folder} is a folder, but {other} is not"),
                "name two files, or two folders",
            ))
        }
    }
}

fn files(
    host: &dyn Host,
    options: &CompareOptions<'_>,
    expected: &Path,
    actual: &Path,
) -> Result<Status> {
    // Such as `.gitkeep`.
    let may_be_empty =
        expected.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let expected = host.open(expected)?;
    let actual = host.open(actual)?;
    let heading = format!("{} does not match {}", actual.name, expected.name);
    let both = format!("{} and {}", expected.name, actual.name);
    let [expected, actual] =
        [expected, actual].map(|input| input.read(|mut text| text.read_to_string(LIMIT)));
    let expected = expected?;
    let actual = actual?;
    if !may_be_empty && [&expected, &actual].iter().all(|text| text.trim_matches('\n').is_empty()) {
        let help = "see whether the programs that write them have failed";
        return Err(error_with_help(format_args!("{both} are both empty"), help));
    }
    let Err(mismatch) = compare_in(options, &actual.as_str().into(), &expected) else {
        return Ok(Status::Success);
    };
    output::print(
        host,
        sanitize(&format!("{heading}\n{}", mismatch.report_in(&FlagNames::default()))),
        Status::Mismatch,
    )
}

fn folders(
    host: &dyn Host,
    options: &CompareOptions<'_>,
    expected: &Path,
    actual: &Path,
) -> Result<Status> {
    let names = |folder: &Path| -> Result<BTreeSet<PathBuf>> {
        let paths = files_below(host, folder, MOST_FOLDER_LINKS)?;
        paths.iter().map(|path| Ok(path.strip_prefix(folder)?.to_owned())).collect()
    };
    let wanted = names(expected)?;
    let found = names(actual)?;
    if wanted.is_empty() && found.is_empty() {
        return Err(error_with_help(
            "there is no file in either folder",
            "name the folders that hold the boards",
        ));
    }
    let mut status = Status::Success;
    let mut different = 0;
    let mut missing = 0;
    for name in wanted.union(&found) {
        let paths = [expected, actual].map(|folder| folder.join(name));
        let outcome = match (wanted.contains(name), found.contains(name)) {
            (true, true) => files(host, options, &paths[0], &paths[1])
                .inspect(|&status| different += usize::from(status != Status::Success)),
            (is_wanted, _) => {
                missing += 1;
                let absent = paths[usize::from(is_wanted)].display();
                output::print(host, sanitize(&format!("{absent} is missing")), Status::Mismatch)
            }
        };
        let outcome = outcome.unwrap_or_else(|error| {
            report(host, &error);
            Status::Failure
        });
        status = status.max(output::print(
            host,
            if outcome == Status::Mismatch { "\n" } else { "" },
            outcome,
        )?);
    }
    let files = count(wanted.union(&found).count(), "file");
    output::print(host, format!("{files}: {different} different, {missing} missing\n"), status)
}

/// The files below `folder`, through at most `links_left` links to folders.
fn files_below(host: &dyn Host, folder: &Path, links_left: usize) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in host.files().search(folder, Selection::All) {
        let path = path?;
        match resolved_entry(host.files(), &path) {
            Some(FileKind::File) => files.push(path),
            Some(FileKind::Folder) if links_left > 0 => {
                files.extend(files_below(host, &path, links_left - 1)?)
            }
            Some(FileKind::Folder) => {
                return Err(error_with_help(
                    format_args!("{} is a link to a folder, within another", path.display()),
                    "remove the link, or compare the folders that it leads to",
                ));
            }
            _ => {}
        }
    }
    Ok(files)
}
