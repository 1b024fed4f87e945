//! What the page asks of boardwright. Each request is a command line with its files, as JSON, and
//! runs the code that a shell would run.

mod host;
mod moves;
mod survey;

use boardwright::cli::{LogText, StepText};
use boardwright::{Board, TextReader};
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

/// What follows `piece` in the move that takes it to `goal` on the request's board, such as `+3`.
#[wasm_bindgen(js_name = findAction)]
pub fn find_action(request: &str, piece: &str, goal: &str) -> Result<String, JsError> {
    let walk = parse(request)?.inspect(|subject, _| moves::walk(subject.board()?, piece, goal));
    Ok(walk.unwrap_or_else(|| format!(" to {goal}")))
}

/// The steps of a log, as JSON.
#[wasm_bindgen(js_name = readLog)]
pub fn read_log(log: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&LogText::read(log))?)
}

/// The log for steps in the JSON of [`read_log`].
#[wasm_bindgen(js_name = writeLog)]
pub fn write_log(steps: &str) -> Result<String, JsError> {
    Ok(serde_json::from_str::<LogText>(steps)?.write())
}

/// The step of a `--move`, as JSON.
#[wasm_bindgen(js_name = readTurn)]
pub fn read_turn(turn: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&StepText::of_turn(turn))?)
}

/// The text in the bytes of a file, as the command reads it.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, JsError> {
    Ok(TextReader::new(bytes).read_to_string(usize::MAX)?)
}

fn parse(request: &str) -> serde_json::Result<Request> {
    serde_json::from_str(request)
}
