//! What a style does to the cells of a garden.

use smol_str::SmolStr;

use crate::board::written::Written;
use crate::grid::cell::Window;

#[derive(Clone, Debug)]
pub(crate) struct CellChoice {
    pub cells: Window,
    pub action: CellAction,
    pub written: Option<Box<Written>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CellAction {
    Open,
    Flag,
    Label(SmolStr),
}
