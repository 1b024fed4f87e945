//! The real host: files, streams, the terminal and git.
//!
//! This module is public only for the binary and the Python package. It is no part of the promised API.

mod background_writer;
mod disk;
mod git;
mod index;
mod output;
mod shell;
mod walk;

pub use shell::Shell;
