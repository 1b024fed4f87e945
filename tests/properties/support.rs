use assert_cmd::Command;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        max_shrink_time: 10_000,
        ..Default::default()
    }
}

/// `text` with a few stretches replaced by troublesome pieces.
pub fn mangled(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let pieces = "[-*#&.,;:'\"\\[\\]|+ \n\r\t0-9RSé·\u{1b}]{0,3}";
    (text, vec((any::<Index>(), 0..3usize, pieces), 0..4)).prop_map(|(text, edits)| {
        let mut chars: Vec<char> = text.chars().collect();
        for (at, length, piece) in edits {
            let at = at.index(chars.len() + 1);
            chars.splice(at..(at + length).min(chars.len()), piece.chars());
        }
        chars.into_iter().collect()
    })
}

/// The exit status of the command, run in `folder`.
pub fn status(folder: &TempDir, args: &[&str]) -> Option<i32> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardwright"));
    command.args(args).current_dir(folder).output().unwrap().status.code()
}
