//! The native module of the Python package. It converts values and errors, and leaves every rule,
//! parser and drawing to boardwright.

mod board;
mod command;
mod error;
mod garden;
mod host;
mod literal;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::board::{Board, Position};
    #[pymodule_export]
    use crate::command::{implied_format, is_update_asked, main, run, write};
    #[pymodule_export]
    use crate::error::IllegalMoveError;
    #[pymodule_export]
    use crate::garden::{Garden, Hunt};
    #[pymodule_export]
    use crate::literal::literal;
}
