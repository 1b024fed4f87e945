//! What a style does to the cells of a garden.

use smol_str::SmolStr;

use crate::board::written::Written;
use crate::error::Error;
use crate::grid::cell::Window;

#[derive(Clone, Debug)]
pub(crate) struct CellChoice {
    pub cells: Window,
    pub action: CellAction,
    pub written: Option<Box<Written>>,
}

impl CellChoice {
    /// Points `error` at the option, if the choice was typed.
    pub fn locate(&self, error: Error) -> Error {
        match &self.written {
            Some(written) => written.point_at(error),
            None => error,
        }
    }
}

/// In the order in which they are applied.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CellAction {
    Open,
    Flag,
    Label(SmolStr),
    /// With the name of its colour, if it has one.
    Mark(Option<SmolStr>),
}
