//! Links to a picture in the text after a marker, in forms that CommonMark knows nothing of:
//! `srcset`, shortcodes, template tags and directives.

use percent_encoding::percent_decode_str;

use super::comment::is_only_remarks;
use super::dialects::Dialect;
use super::passage::numbered_lines;

/// The most lines that are looked at after a marker.
const MOST_LINES: usize = 200;

/// A path in a document that ends in the name of a picture's file.
pub(crate) struct Link {
    pub path: String,
    /// Whether a site generator may start it from a folder other than the document's.
    pub is_for_a_site: bool,
}

impl Link {
    /// A link to `path`, which stands in the text `context`.
    pub fn new(path: &str, context: &str) -> Self {
        let is_absolute = path.starts_with(['/', '@']) || path.contains("://");
        Self { path: path.into(), is_for_a_site: is_absolute || is_templated(context) }
    }
}

/// Whether `text` has a tag of Hugo, Jekyll or a similar generator.
fn is_templated(text: &str) -> bool {
    text.contains("{{") || text.contains("{%")
}

/// Whether a marker's text asks for a picture.
pub(super) fn draws_a_picture(marker: &str) -> bool {
    marker.to_ascii_lowercase().contains(".svg")
}

/// The links to a file called `name` in the first block of `text`, which is what follows a marker.
/// `written` is the path as the marker has it, in which a space does not end a link.
pub(crate) fn links_to(text: &str, name: &str, written: &str) -> Vec<Link> {
    let block = first_block(text).join("\n");
    let block = percent_decode_str(&block).decode_utf8_lossy();
    let ends_a_path = |c: char| c.is_whitespace() || "\"'`()<>{}[]=,:|".contains(c);
    let link = |(at, _): (usize, &str)| {
        let (head, after) = block.split_at(at + name.len());
        let known = if head.ends_with(written) { written } else { name };
        let before = head[..head.len() - known.len()].trim_end_matches(|c| !ends_a_path(c));
        let is_code = before.ends_with('`');
        let goes_on = after.trim_start_matches('.').starts_with(char::is_alphanumeric);
        (!is_code && !goes_on).then(|| Link::new(&head[before.len()..], &block))
    };
    block.match_indices(name).filter_map(link).collect()
}

/// The lines of the first block of `text`. Other comments and further markers of pictures are passed
/// over, and the image lines that those have been given are taken along, since the block serves them all.
fn first_block(text: &str) -> Vec<&str> {
    let without_margin = |line| str::trim_start_matches(line, [' ', '\t', '>']);
    let mut lines = numbered_lines(text).take(MOST_LINES).map(|(_, line)| {
        let line = without_margin(line);
        without_margin(line.strip_prefix("///").or(line.strip_prefix("//!")).unwrap_or(line))
    });
    let mut block = Vec::new();
    while let Some(first) = lines.find(|line| !line.is_empty()) {
        if first.starts_with("<!--") || first.starts_with("{/*") {
            let ends = |line: &str| line.contains("-->") || line.contains("*/");
            let comment = lines_up_to(first, &mut lines, ends).join("\n");
            if draws_a_picture(&comment) || is_only_remarks(&comment, Dialect::Mdx) {
                continue;
            }
        } else if first.starts_with("![") && first.trim_end().ends_with(')') {
            block.push(first);
            continue;
        } else if let Some(closing) = closing_tag(first) {
            block.extend(lines_up_to(first, &mut lines, |line| line.contains(&closing)));
        } else if !is_code_sample(first) {
            block.extend(lines_up_to(first, &mut lines, str::is_empty));
        }
        break;
    }
    block
}

/// `first` and the lines after it, up to and with the first that `is_last`.
fn lines_up_to<'a>(
    first: &'a str,
    rest: &mut impl Iterator<Item = &'a str>,
    is_last: impl Fn(&str) -> bool,
) -> Vec<&'a str> {
    let mut lines = vec![first];
    while !is_last(lines[lines.len() - 1])
        && let Some(line) = rest.next()
    {
        lines.push(line);
    }
    lines
}

/// The start of the tag that closes the element which `line` opens, if that holds other elements.
fn closing_tag(line: &str) -> Option<String> {
    let name = line.strip_prefix('<')?.split([' ', '>']).next()?;
    let is_container = ["picture", "table", "figure", "div", "center", "p", "a"].contains(&name);
    is_container.then(|| format!("</{name}>"))
}

/// Whether `line` opens a fence, other than a directive such as MyST's `{figure}`.
fn is_code_sample(line: &str) -> bool {
    (line.starts_with("```") || line.starts_with("~~~"))
        && !line.trim_start_matches(['`', '~']).starts_with('{')
}
