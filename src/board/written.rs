//! Where an option's value was written, so that an error can point there even once it is drawn.

use crate::error::Error;

/// The value of a flag, or of a line of a log.
#[derive(Clone, Debug)]
pub(crate) struct Written {
    /// The flag or the file, if it has a name.
    name: Option<String>,
    line_number: usize,
    line: String,
    /// The byte of `line` at which the value begins.
    start: usize,
}

impl Written {
    pub fn after_flag(flag: &str, value: &str) -> Self {
        Self { name: Some(flag.to_owned()), line_number: 1, line: value.to_owned(), start: 0 }
    }

    /// `value` is the end of `line`.
    pub fn on_line(file: Option<&str>, line_number: usize, line: &str, value: &str) -> Self {
        let start = line.len() - value.len();
        Self { name: file.map(str::to_owned), line_number, line: line.to_owned(), start }
    }

    pub fn value(&self) -> &str {
        &self.line[self.start..]
    }

    /// Says where `error`, which is about the value, stands, unless it names another file.
    pub fn locate(&self, error: Error) -> Error {
        if error.file().is_some() {
            return error;
        }
        let is_whole_line = self.start == 0;
        self.name(if is_whole_line { error } else { error.in_end_of(&self.line, self.start) })
    }

    /// Points `error` at the whole of it.
    pub fn point_at(&self, error: Error) -> Error {
        self.name(error.at(&self.line, 0..self.line.len()))
    }

    fn name(&self, error: Error) -> Error {
        let error = error.on_line(self.line_number);
        match &self.name {
            Some(name) => error.in_file(name, 1),
            None => error,
        }
    }
}
