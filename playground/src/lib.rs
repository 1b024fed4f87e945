//! What the page asks of boardwright. Each request is a command line with its files, as JSON, and
//! runs the code that a shell would run.

mod host;
mod moves;
mod survey;

use boardwright::Board;
use boardwright::command::Subject;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use host::Request;
use survey::Survey;

/// The names of the built-in boards.
#[wasm_bindgen]
pub fn boards() -> Vec<String> {
    Board::built_in_names().map(String::from).collect()
}

/// What the page has to know of each option to edit a command line.
#[wasm_bindgen]
pub fn options() -> Result<String, JsError> {
    Ok(host::options()?)
}

/// The words of a command line as a shell splits it, unless a quote is left open.
#[wasm_bindgen]
pub fn split(line: &str) -> Option<Vec<String>> {
    // shlex makes an empty word of a line's continuation between spaces.
    shlex::split(&line.replace(" \\\n", " "))
}

/// Runs a request, and gives its status and what it printed.
#[wasm_bindgen]
pub fn run(request: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&parse(request)?.run(None))?)
}

/// What can be pointed at in a request's result, or `null` if it has none.
#[wasm_bindgen]
pub fn survey(request: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&parse(request)?.inspect(Survey::of))?)
}

/// The move that takes the piece on `from` to `goal`, after those of the request.
#[wasm_bindgen(js_name = findMove)]
pub fn find_move(request: &str, from: &str, goal: &str) -> Result<String, JsError> {
    let walk = parse(request)?.inspect(|subject| match subject {
        Subject::Positions(all) => moves::walk(all.last()?, from, goal),
        Subject::Gardens(_) => None,
    });
    Ok(walk.unwrap_or_else(|| format!("{from} to {goal}")))
}

fn parse(request: &str) -> serde_json::Result<Request> {
    serde_json::from_str(request)
}
