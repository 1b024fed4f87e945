//! The public methods of the model's types that parse or draw. Each is a thin call into
//! `notation` or `render`, so that the model itself need know neither.

mod board;
mod garden;
mod position;
mod step;
