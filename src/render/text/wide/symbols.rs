//! The characters that the wide layout adds to those of the board.

use crate::render::text::walls::Charset;

pub(super) struct Symbols {
    pub right: &'static str,
    pub left: &'static str,
    pub down: &'static str,
    pub up: &'static str,
    pub down_right: &'static str,
    pub up_left: &'static str,
    pub down_left: &'static str,
    pub up_right: &'static str,
    /// Where a move that is only shown would end, unless it has a label.
    pub target: &'static str,
    /// On both sides of where a move may not end.
    pub cross: &'static str,
    /// The shading of values, from the least to the greatest.
    pub shades: [&'static str; 4],
}

const ASCII: Symbols = Symbols {
    right: ">",
    left: "<",
    down: "v",
    up: "^",
    down_right: "\\>",
    up_left: "<\\",
    down_left: "</",
    up_right: "/>",
    target: "?",
    cross: "X",
    shades: [".", ":", "=", "#"],
};

const UNICODE: Symbols = Symbols {
    right: "→",
    left: "←",
    down: "↓",
    up: "↑",
    down_right: "↘",
    up_left: "↖",
    down_left: "↙",
    up_right: "↗",
    cross: "╳",
    shades: ["░", "▒", "▓", "█"],
    ..ASCII
};

impl Symbols {
    /// For a `level` from 0 to 1.
    pub fn shade(&self, level: f64) -> &'static str {
        let count = self.shades.len();
        self.shades[((level * count as f64) as usize).min(count - 1)]
    }
    pub fn of(charset: Charset) -> &'static Self {
        if charset == Charset::Unicode { &UNICODE } else { &ASCII }
    }
}
