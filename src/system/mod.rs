//! The real host: files, streams, the terminal and git.

mod background_writer;
mod disk;
mod git;
mod ignore;
mod index;
mod output;
pub mod shell;
mod walk;
