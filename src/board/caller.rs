//! What a parser needs from the program that calls it.

use super::commentary::WrittenValue;
use super::definition::Board;
use crate::error::{Error, Result};

pub(crate) trait Caller {
    /// Takes advice about a result that is right as it stands. An error ends the parsing.
    fn warn(&self, _warning: Error) -> Result<()> {
        Ok(())
    }

    /// What messages call the input that is being parsed.
    fn input_name(&self) -> Option<&str> {
        None
    }

    /// The values in the file that `text` names, or `None` if `text` is to be read as values itself.
    fn values_in_file(&self, _text: &str, _: &Board) -> Result<Option<Vec<WrittenValue>>> {
        Ok(None)
    }
}

/// The library, which shows no warnings and reads no files.
pub(crate) struct Library;

impl Caller for Library {}
