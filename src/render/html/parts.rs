//! Stores many similar texts in little space, as lists of the parts that they share.

use std::collections::HashMap;

use serde::Serialize;

/// A piece of text, or the indices of the parts that are joined to make one.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub(super) enum Part {
    Text(String),
    Joined(Vec<usize>),
}

/// Holds each different part once. The methods that add a text return the index of its part.
#[derive(Default)]
pub(super) struct Parts {
    indices: HashMap<Part, usize>,
    /// About how many bytes they take when written.
    pub size: usize,
}

impl Parts {
    pub fn add_whole(&mut self, text: &str) -> usize {
        self.add(Part::Text(text.to_owned()))
    }

    /// Splits `text` after each `separator`.
    pub fn add_split(&mut self, text: &str, separator: char) -> usize {
        let parts = text.split_inclusive(separator).map(|part| self.add_whole(part)).collect();
        self.add_joined(parts)
    }

    /// Splits SVG that has one tag a line into its outermost elements.
    pub fn add_svg(&mut self, svg: &str) -> usize {
        let (mut elements, mut depth, mut start, mut end) = (Vec::new(), 0, 0, 0);
        for line in svg.split_inclusive('\n') {
            depth += i32::from(line.starts_with("<g")) - i32::from(line.starts_with("</g"));
            end += line.len();
            if depth == 0 {
                elements.push(self.add_element(&svg[start..end]));
                start = end;
            }
        }
        self.add_joined(elements)
    }

    /// Splits an element at its points, which have commas. All between them is the same on every square.
    fn add_element(&mut self, element: &str) -> usize {
        let words: Vec<&str> = element.split_inclusive('"').collect();
        let runs = words.chunk_by(|a, b| !a.contains(',') && !b.contains(','));
        let parts = runs.map(|run| self.add(Part::Text(run.concat()))).collect();
        self.add_joined(parts)
    }

    fn add_joined(&mut self, parts: Vec<usize>) -> usize {
        if let [only] = parts[..] { only } else { self.add(Part::Joined(parts)) }
    }

    fn add(&mut self, part: Part) -> usize {
        const BYTES_OF_INDEX: usize = 6;
        let next = self.indices.len();
        *self.indices.entry(part).or_insert_with_key(|part| {
            self.size += match part {
                Part::Text(text) => text.len(),
                Part::Joined(parts) => BYTES_OF_INDEX * parts.len(),
            };
            next
        })
    }

    /// The parts in the order of their indices.
    pub fn into_list(self) -> Vec<Part> {
        let mut list = vec![Part::Joined(Vec::new()); self.indices.len()];
        self.indices.into_iter().for_each(|(part, index)| list[index] = part);
        list
    }
}
