//! Stores many similar texts in little space, as lists of the fragments that they share.

use std::collections::HashMap;

use serde::Serialize;

/// A piece of text, or the indices of the fragments that are joined to make one.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(super) enum Fragment {
    Text(String),
    Joined(Vec<usize>),
}

/// Holds each different fragment once. The methods that add a text return the index of its fragment.
#[derive(Default)]
pub(super) struct SharedFragments {
    texts: HashMap<String, usize>,
    joined: HashMap<Vec<usize>, usize>,
    /// The first elements of SVG that were split. Most come again and again.
    elements: HashMap<String, usize>,
    /// About how many bytes they take when written.
    pub size: usize,
}

impl SharedFragments {
    pub fn add_whole(&mut self, text: &str) -> usize {
        if let Some(&index) = self.texts.get(text) {
            return index;
        }
        let index = self.count();
        self.size += text.len();
        self.texts.insert(text.to_owned(), index);
        index
    }

    /// Splits `text` after each `separator`.
    pub fn add_split(&mut self, text: &str, separator: char) -> usize {
        let fragments =
            text.split_inclusive(separator).map(|fragment| self.add_whole(fragment)).collect();
        self.add_joined(fragments)
    }

    /// Splits SVG that has one tag a line into its outermost elements.
    pub fn add_svg(&mut self, svg: &str) -> usize {
        let mut elements = Vec::new();
        let mut depth = 0;
        let mut start = 0;
        let mut end = 0;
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
        /// This bounds the memory of `elements`.
        const MOST_REMEMBERED: usize = 4096;

        if let Some(&index) = self.elements.get(element) {
            return index;
        }
        let words: Vec<&str> = element.split_inclusive('"').collect();
        let runs = words.chunk_by(|a, b| !a.contains(',') && !b.contains(','));
        let mut fragments = Vec::new();
        let mut rest = element;
        for run in runs {
            let (text, after) = rest.split_at(run.iter().map(|word| word.len()).sum());
            fragments.push(self.add_whole(text));
            rest = after;
        }
        let index = self.add_joined(fragments);
        if self.elements.len() < MOST_REMEMBERED {
            self.elements.insert(element.to_owned(), index);
        }
        index
    }

    fn add_joined(&mut self, fragments: Vec<usize>) -> usize {
        const BYTES_OF_INDEX: usize = 6;

        if let [only] = fragments[..] {
            return only;
        }
        let next = self.count();
        *self.joined.entry(fragments).or_insert_with_key(|fragments| {
            self.size += BYTES_OF_INDEX * fragments.len();
            next
        })
    }

    fn count(&self) -> usize {
        self.texts.len() + self.joined.len()
    }

    /// The fragments in the order of their indices.
    pub fn into_list(self) -> Vec<Fragment> {
        let mut list = vec![Fragment::Joined(Vec::new()); self.count()];
        for (text, index) in self.texts {
            list[index] = Fragment::Text(text);
        }
        for (fragments, index) in self.joined {
            list[index] = Fragment::Joined(fragments);
        }
        list
    }
}
