//! The real host: files, streams, the terminal and git.

mod disk;
mod git;
mod index;
mod output;
mod relay;
pub mod shell;
mod walk;
