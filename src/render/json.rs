//! The JSON format: one compact value a line.

use serde::{Serialize, Serializer};

pub(crate) fn line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record is strings and numbers") + "\n"
}

/// An array of strings, written without holding them.
pub(crate) fn strings<'a>(strings: impl Iterator<Item = &'a str>) -> String {
    let mut json = Vec::new();
    serde_json::Serializer::new(&mut json).collect_seq(strings).expect("memory takes any string");
    String::from_utf8(json).expect("JSON is UTF-8") + "\n"
}
