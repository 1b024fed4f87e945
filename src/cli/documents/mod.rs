//! `boardwright update` and `boardwright check`.

mod find;
mod plan;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueHint;

use self::plan::{Plan, Planner};
use super::diagnostics::{Status, count, problem, report, tidy};
use super::input::is_dash;
use super::output::{self, folder_of};

#[derive(clap::Args)]
#[command(after_help = "\
A marker is an HTML comment with a `draw` or `flowers` command line. It owns the `text` fence or
the image line after it:

  <!-- boardwright draw 0 20 -->
  <!-- boardwright draw red:35 --output img/red.svg -->

Examples:
  boardwright update README.md docs
  boardwright check")]
pub struct Args {
    /// Markdown files, or folders to search for them, honouring .gitignore
    #[arg(value_name = "PATH", default_value = ".", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Check,
    Update,
}

pub fn run(args: &Args, mode: Mode) -> Result<Status> {
    // Every document is planned before any is written, since two may claim one picture.
    let mut planner = Planner::new();
    let mut status = Status::Success;
    let mut fail = |error: anyhow::Error| {
        report(&error);
        status = Status::Failure;
    };
    for found in find::documents(&args.paths) {
        found.and_then(|found| planner.add(found)).unwrap_or_else(&mut fail);
    }
    let plans = planner.finish();
    let paths = args.paths.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>();
    let paths = shlex::try_join(paths.iter().map(AsRef::as_ref))?;

    let mut text = String::new();
    let mut stale = 0;
    for plan in &plans {
        match mode {
            Mode::Check => text.extend(plan.stale.iter().map(|report| tidy(report) + "\n")),
            Mode::Update if plan.failed => continue,
            Mode::Update => match write(plan) {
                Ok(names) => text.extend(names.iter().map(|name| tidy(&format!("updated {name}")))),
                Err(error) => {
                    fail(error);
                    continue;
                }
            },
        }
        stale += plan.stale.len();
    }

    if plans.iter().any(|plan| plan.failed) {
        status = Status::Failure;
    }
    let markers: usize = plans.iter().map(|plan| plan.markers).sum();
    if markers == 0 && status == Status::Success {
        let cure = "add one, such as `<!-- boardwright draw 0 20 -->`, or name other paths";
        return Err(problem(format_args!("there is no boardwright marker in {paths}"), cure));
    }
    if mode == Mode::Update && args.paths.iter().any(|path| is_dash(path)) {
        return Ok(status);
    }
    if markers > 0 {
        text += &summary(&plans, mode, stale);
    }
    if mode == Mode::Check && stale > 0 {
        let first = if status == Status::Failure { "correct the errors and " } else { "" };
        text += &tidy(&format!("To mend them, {first}run: boardwright update {paths}"));
        status = status.max(Status::Mismatch);
    }
    output::print(text, status)
}

fn summary(plans: &[Plan], mode: Mode, stale: usize) -> String {
    let markers = count(plans.iter().map(|plan| plan.markers).sum(), "diagram");
    let files = count(plans.iter().filter(|plan| plan.markers > 0).count(), "file");
    let outcome = if mode == Mode::Check { "stale" } else { "updated" };
    let errors = match plans.iter().filter(|plan| plan.failed).count() {
        0 => String::new(),
        failed => format!(", {} with errors", count(failed, "file")),
    };
    format!("{markers} in {files}: {stale} {outcome}{errors}\n")
}

/// Writes the pictures first, so that no document links to one that is missing. Returns the
/// names of the files written.
fn write(plan: &Plan) -> Result<Vec<&str>> {
    let mut names = Vec::new();
    for picture in &plan.pictures {
        let folder = fs::create_dir_all(folder_of(&picture.path));
        folder.with_context(|| format!("cannot write {}", picture.name))?;
        output::write(Some(&picture.path), &picture.svg)?;
        names.push(picture.name.as_str());
    }
    if let Some(content) = &plan.content {
        output::write(Some(&plan.path), content)?;
        names.push(&plan.name);
    }
    Ok(names)
}
