use crate::support::*;

#[track_caller]
fn past_the_limit(run: Run, limit: &str) {
    assert!(run.err.len() < 1000 && !run.err.contains(['\0', '\x1b']), "{:.1000}", run.err);
    run.refuses(&["limit", limit]);
}

#[test]
fn long_input() {
    let mib = |unit: &str| unit.repeat((1 << 20) / unit.len() + 2);
    past_the_limit(run("draw", mib("1 ")), "1 MiB");
    past_the_limit(run("draw", "[".to_owned() + &mib(" \n")), "1 MiB");
    past_the_limit(run("read", mib("\0")), "1 MiB");
    past_the_limit(run("read", mib("prose\n")), "1 MiB");
    past_the_limit(run("draw 0 --board -", mib("#")), "1 MiB");
    past_the_limit(run("draw 0 --expect -", mib("\x1b").repeat(2)), "1 MiB");
    past_the_limit(run("check -", mib("a").repeat(16)), "16 MiB");
    past_the_limit(run("flowers", mib("\n").repeat(2)), "1.5 MiB");
    past_the_limit(
        run("flowers --format svg", format!("{}\n", ".".repeat(501)).repeat(500)),
        "250,000 cells for a picture",
    );
}

#[test]
fn a_list_of_exactly_1_mib_is_read() {
    run("draw", "0 20".to_owned() + &" ".repeat((1 << 20) - 4)).prints(FIRST);
}

#[test]
fn much_asked_in_few_bytes() {
    run("draw 0-4000000000", "").refuses(&["0 to 79"]);
    past_the_limit(run("draw --board ludo", "0-71 ".repeat(4000)), "250,000 pieces");
    past_the_limit(run("flowers", "4000000000 4000000000\n*\n"), "16 million");
    past_the_limit(run("hunt --random 99999x99999 --eggs 1", ""), "64 million");
    past_the_limit(
        run("flowers --pad", "*".repeat(10_000) + &"\n".repeat(10_000) + "*"),
        "64 million",
    );
    let folder = Folder::new();
    let nested = ">".repeat(100_000) + "<!-- boardwright draw --from lists.txt -->";
    folder.write("lists.txt", "0\n".repeat(1000)).write("doc.md", nested);
    past_the_limit(folder.run("update doc.md", ""), "16 MiB");
    let template = "#".to_owned() + &" ".repeat(2000) + "#" + &"\n".repeat(2000) + "#";
    let board = format!("format = 1\nname = 'x'\npaths = []\ntemplate = '''{template}'''");
    past_the_limit(run("draw 0 --board -", board), "250,000 cells");
}

#[test]
fn a_huge_argument_is_not_repeated() {
    for line in ["draw --format", "draw", "draw --board", "draw --from", "boards"] {
        let run = run(&format!("{line} \x1b{}", "x".repeat(20_000)), "").exits(2);
        assert!(run.err.len() < 1000 && !run.err.contains('\x1b'), "{line}: {}", run.err);
    }
}

#[test]
fn no_message_can_reorder_a_terminals_line() {
    for line in ["draw --from", "draw", "draw --format", "check"] {
        let err = run(&format!("{line} a\u{202e}\u{200f}b"), "").exits(2).err;
        assert!(!err.contains(['\u{202e}', '\u{200f}']), "{line}: {err}");
    }
}
