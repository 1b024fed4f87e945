//! Links to pictures, also in forms that CommonMark does not know: HTML, JSX, template tags and directives.

use std::collections::HashMap;

use percent_encoding::percent_decode_str;

/// A path in a document that ends in the name of a picture's file.
pub(crate) struct Link {
    pub path: String,
    /// Whether a site generator may start it from a folder other than the document's.
    pub is_for_a_site: bool,
}

/// The pictures that a document shows, by the names of their files.
#[derive(Default)]
pub(crate) struct Links(HashMap<String, Vec<Link>>);

impl Link {
    /// A link to `url`, which stands on `line`.
    pub(super) fn new(url: &str, line: &str) -> Self {
        let path = url.split(['?', '#']).next().unwrap_or_default();
        let is_absolute = path.starts_with(['/', '@']) || path.contains(':');
        let is_templated =
            [url, line].iter().any(|text| text.contains("{{") || text.contains("{%"));
        Self {
            path: percent_decode_str(path).decode_utf8_lossy().into_owned(),
            is_for_a_site: is_absolute || is_templated,
        }
    }
}

impl Links {
    pub fn to_files_called(&self, name: &str) -> &[Link] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add(&mut self, link: Link) {
        let name = link.path.rsplit('/').next().unwrap_or_default();
        self.0.entry(name.to_owned()).or_default().push(link);
    }

    /// Adds the SVG files that `line` names in markup. Prose and ordinary links show no picture.
    pub(super) fn add_markup(&mut self, line: &str) {
        if !line.contains(['<', '{', '=']) && !line.contains("![") && !line.starts_with("import ") {
            return;
        }
        let is_delimiter = |c: char| "\"'()<>{}[]=,:|".contains(c);
        let mut rest = line;
        while let Some(at) =
            rest.as_bytes().windows(4).position(|end| end.eq_ignore_ascii_case(b".svg"))
        {
            let (head, tail) = rest.split_at(at + ".svg".len());
            rest = tail;
            let before = head.trim_end_matches(|c| !is_delimiter(c));
            let is_link = before.ends_with("](") && !before.contains("![")
                || before.trim_end_matches(['"', '\'']).ends_with("href=");
            if is_link || tail.trim_start_matches('.').starts_with(char::is_alphanumeric) {
                continue;
            }
            // A space may be part of the path, or may come before it.
            let path = head[before.len()..].trim_start();
            let last_word = path.rsplit_once(' ').map(|(_, word)| word);
            for path in [path].into_iter().chain(last_word) {
                self.add(Link::new(path, head));
            }
        }
    }
}
