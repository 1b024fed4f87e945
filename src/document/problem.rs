//! What can be wrong with a marker, or with a text that was meant as one.

#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub cause: &'static str,
    pub help: &'static str,
}

pub(super) const NEVER_CLOSED: Problem = Problem {
    cause: "this marker is never closed",
    help: "end it with `-->`, or in MDX with `*/}`",
};
pub(super) const MISPLACED: Problem = Problem {
    cause: "this marker is inside other text or HTML",
    help: "give it lines of its own, with an empty line before it",
};
pub(super) const OWN_FENCE_OPEN: Problem =
    Problem { cause: "the fence after this marker is never closed", help: "close it" };
pub(super) const FENCE_OPEN: Problem = Problem {
    cause: "this fence seems never to be closed, so the markers in it are only examples",
    help: "close it",
};
pub(super) const NOT_RUST: Problem = Problem {
    cause: "the brackets or quotes of this Rust file do not pair up, so its markers cannot be found",
    help: "make the file compile first",
};
pub(super) const CONFLICT: Problem = Problem {
    cause: "the document has an unresolved merge conflict here",
    help: "resolve it first",
};
pub(super) const INDENTED: Problem = Problem {
    cause: "this marker is in an indented code block, so it is only an example",
    help: "indent it less to have it drawn, or put an example in a fence",
};
pub(super) const IN_FRONT_MATTER: Problem =
    Problem { cause: "this marker is in front matter", help: "move it below" };
pub(super) const IN_OTHER_COMMENT: Problem = Problem {
    cause: "this marker is not in a doc comment of whole lines",
    help: "begin its lines with `///` or `//!`",
};
pub(super) const IN_DIRECTIVE: Problem = Problem {
    cause: "this marker is in a directive's fence",
    help: "move it out of the directive, or write that with colons, as in `:::{note}`",
};
pub(super) const IN_RST: Problem = Problem {
    cause: "markers do not work in reStructuredText",
    help: "draw to a file with `--output`, show that with `literalinclude` or `image`, and test it with `--expect`",
};
pub(super) const HTML_IN_MDX: Problem = Problem {
    cause: "MDX has no `<!-- -->` comments, so this marker breaks the page",
    help: "write `{/* boardwright draw 0 */}`",
};
pub(super) const LONG_IN_MDX: Problem = Problem {
    cause: "Prettier breaks an MDX marker of several lines",
    help: "write it on one line, and put its garden or lists in a file",
};
pub(super) const BROKEN_BY_FORMATTER: Problem = Problem {
    cause: "a formatter has broken this marker",
    help: "write it again on one line, as in `{/* boardwright flowers garden.txt */}`",
};
pub(super) const ENDS_IN_QUOTES: Problem = Problem {
    cause: "the `-->` or `*/` inside these quotes ends the comment",
    help: "put empty quotes inside it, as in `'a --''> b'`, or write other words",
};
pub(super) const NEAR_MISS: Problem = Problem {
    cause: "this comment nearly spells a marker",
    help: "write `<!-- boardwright draw 0 -->`, or in an .mdx file `{/* boardwright draw 0 */}`",
};

pub(super) const NOT_ASCII: Problem = Problem {
    cause: "this document is not UTF-8, so its markers can have only ASCII",
    help: "save it as UTF-8",
};
pub(super) const OTHER_COMMENT: Problem = Problem {
    cause: "a marker does not work in this kind of comment",
    help: "write `<!-- boardwright draw 0 -->`, in Markdown or in a Rust doc comment",
};
pub(super) const NO_MARKER: Problem = Problem {
    cause: "this closing comment has no marker above it",
    help: "mend the marker if it is mistyped or inside a fence, or else delete this comment",
};
pub(super) const DAMAGED_END: Problem = Problem {
    cause: "this closing comment has words other than its checksums",
    help: "move them out of the comment",
};
