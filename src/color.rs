//! The colours of players and squares. Each format has its own shades of them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Color {
    Red,
    Green,
    Yellow,
    Blue,
    Purple,
    Orange,
    Teal,
    Pink,
    Black,
    White,
    /// As `0xrrggbb`.
    Rgb(u32),
}

impl Color {
    pub const NAMED: [(&str, Self); 10] = [
        ("red", Self::Red),
        ("green", Self::Green),
        ("yellow", Self::Yellow),
        ("blue", Self::Blue),
        ("purple", Self::Purple),
        ("orange", Self::Orange),
        ("teal", Self::Teal),
        ("pink", Self::Pink),
        ("black", Self::Black),
        ("white", Self::White),
    ];

    /// `None` for a colour that is given by its number.
    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|&&(_, color)| color == self).map(|&(name, _)| name)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, c)| c)
    }
}
