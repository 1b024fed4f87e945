//! Every command, written once against [`Host`]. Nothing here touches the outside itself, so the
//! same code runs in a shell, from a marker, in a browser and in Python.
//!
//! This module is public only for the binary, the playground and the Python package. It is no part
//! of the promised API.

mod board_data;
mod boards;
mod caller;
mod diagnostics;
mod diff;
mod documents;
mod draw;
mod drawing_command;
mod expect;
mod flags;
mod flowers;
mod host;
mod hunt;
mod input;
mod line;
mod manual;
mod misplaced;
mod options;
mod output;
mod owned;
mod paths;
mod read;
mod sanitize;
mod style_args;
#[cfg(not(target_family = "wasm"))]
pub mod system;
mod warnings;

pub use crate::compare::drawing::Subject;
pub use crate::figure::log::log_text::{LogText, StepText};
pub use crate::figure::log::step_reader::{GivenPieces, GivenStep};
pub use crate::replace::Replacement;
pub use board_data::board_data;
pub use diagnostics::Status;
pub use expect::is_update_asked;
pub use host::{FileKind, Files, Host, Input, Output, ResultHandler, Selection, Stream};
pub use line::{CommandLine, OptionInfo, explain_failure};
pub use options::FormatName;
pub use owned::OwnedPosition;
