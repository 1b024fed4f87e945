//! What to show: the options of a style, the steps of a log, the values of a heat map, and the
//! scene that every format draws.

pub(crate) mod log;
pub(crate) mod scene;
pub(crate) mod style;
pub(crate) mod values;
