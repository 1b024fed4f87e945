use crate::support::*;

#[test]
fn however_saved() {
    for saved in as_saved(FIRST) {
        run("read", saved).prints("[0, 24]\n");
    }
    run("read --one-based", FIRST).prints("[1, 25]\n");
}

#[test]
fn however_pasted() {
    let each_line = |change: fn(&str) -> String| SECOND.lines().map(|l| change(l) + "\n").collect();
    for pasted in [
        each_line(|line| format!("\t  {line}  ")),
        each_line(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")),
        each_line(|line| line.replace(' ', "\u{a0}") + "\n"),
        format!("# Title\n\n[2, 7, 66] ->\n```text\n{SECOND}```\nRed: to move\n"),
        each_line(|line| format!("> > {line}")),
        each_line(|line| format!("    /// {line}\n///")),
        format!("************\n{SECOND}red:start,5 ->\n"),
    ] {
        run("read", pasted).prints("[2, 7, 66]\n");
    }
}

#[test]
fn one_line_for_each_diagram() {
    let text = format!("{FIRST}{SECOND}red:start\n\n[] ->\n{BLANK}");
    run("read", text).prints("[0, 24]\n2,7,66 red:start\n[]\n");
}

#[test]
fn a_list_above_a_diagram_is_its_title() {
    run("read", format!("{FIRST}\nred:start,4\n{SECOND}")).prints("[0, 24]\n[2, 7, 66]\n");
    run("read", format!("{FIRST}\nRed: start\n")).prints("0,24 red:start\n");
}

#[test]
fn a_short_first_row_is_not_mistaken_for_prose() {
    let ludo = run("draw --board ludo r:11", "").ok();
    run("read --board ludo", format!("***\n## A\n{ludo}")).prints("red:11\n");
    run("read --board ludo", ludo.replacen('#', "?", 1)).refuses(&[":1:13", "`?`"]);
}

#[test]
fn damage_is_located() {
    for (text, words) in [
        (FIRST.replacen('>', "?", 1), [":1:3", "`?`"]),
        (FIRST.replacen('S', "*", 1), [":2:9", "`S`"]),
        (FIRST.replacen(" v\n", "\n", 1), [":2:", "the end of the row"]),
        (FIRST.replacen("v\n", "v #\n", 1), [":2:33", "the end of the row"]),
        (FIRST.replacen("#   #   S", "#   Y   S", 1), [":2:5", "red's safe zone"]),
        (FIRST[..32 * 15].into(), [":15:", "15 of its 16 rows"]),
        (FIRST[32..].into(), [":1:1", "row 2"]),
        (format!("{FIRST}red:strat\n"), [":17:5", "`strat`"]),
        (format!("{FIRST}red: start, hom\n"), [":17:13", "`hom`"]),
        (format!("{FIRST}rde:start\n"), [":17:1", "`rde`"]),
        ("hello\n".into(), ["no diagram", "--board"]),
    ] {
        run("read", text).refuses(&words);
    }
}

#[test]
fn a_stack_and_its_line_must_agree() {
    let ludo = run("draw --board ludo red:3,3", "").ok();
    run("read --board ludo", ludo.replace("red:3,3\n", "")).refuses(&["who is in the stack on 3"]);
    run("read --board ludo", ludo.replace("3,3", "3,3,4")).refuses(&["no stack on `4`"]);
}

#[test]
fn a_boards_own_first_cell_is_no_margin() {
    let folder = Folder::new();
    folder.write("b.toml", "format = 1\nname = 'b'\ntemplate = '''\n> # # /\n> # # #'''\npaths = [{ walk = '0,0 R3 D L3' }]");
    for margin in ["", "> ", ">> ", "/// ", "  //! > "] {
        let pasted = format!("{margin}Text\n{margin}> * # /\n{margin}\n{margin}> # # *\n");
        folder.run("read --board b.toml", pasted).prints("[1, 4]\n");
    }
}

#[test]
fn hidden_pieces_may_take_several_lines() {
    run("read", format!("{BLANK}red:start\nblue: home\n\ngreen:start,start\nred: to move\n"))
        .prints("green:start,start red:start blue:home\n");
    run("read", format!("{BLANK}red:start\nblue:strat\n")).refuses(&["<stdin>:18", "strat"]);
    run("read", format!("{BLANK}red:start\nblue:5\n")).refuses(&["<stdin>:18", "no stack"]);
    run("read", format!("{BLANK}red:start\n\nblue:start\n{BLANK}")).prints("red:start\n[]\n");
    run("read", format!("{BLANK}red:start\nblue:start (waits)\n")).refuses(&["<stdin>:18"]);
    let captioned = run("draw red:start --caption blue:home", "").ok();
    run("read", captioned).prints("red:start\n");
}
