use crate::support::*;

#[test]
fn values_are_written_and_shaded_with_a_key() {
    run("draw -b ur white:10 --values '8=6.25% 9=25%, 10=3/8' --crop 8-10", "").prints(
        "\
+-----+-----+-----+
|.{+}.|=====|#####|
|6.25%| 25% |W 3/8|
+-----+-----+-----+
6.25% |...:::===###| 3/8
",
    );
}

#[test]
fn files_give_the_same_as_typed_values() {
    let typed = run("draw -b ur --values '9=25 10=375'", "").ok();
    let folder = Folder::new();
    for file in [
        "9,25\n10,375\n",
        "square,count\n\n\"9\",\"25\",\n10.0, 375\n11,\n,\n",
        ",0\n9,25\n10,375\n",
        "square,0\n9,25\n10,375\n",
        "start,hits in 1000 games\n9,25\n10,375\n",
        "sep=;\nFeld;Anzahl, gesamt\n9;25\n10;375\n",
        "9\t25\n10\t375\n",
        "9=25\n10=375\n",
        "{\n  \"9\": 25,\n  \"10\": \"375\"\n}\n",
        "Counter({np.int64(10): np.int64(375), 9: 25})\n",
    ] {
        for saved in &as_saved(file)[..7] {
            folder.write("v", saved).run("draw -b ur --values v", "").prints(&typed);
        }
    }
}

#[test]
fn a_decimal_comma_is_kept_and_understood() {
    let figure = run("draw -b ur [] --values -", "9;1,5\n10;1,250\n").ok();
    assert!(figure.ends_with("1,250 |...:::===###| 1,5\n"), "{figure}");
}

#[test]
fn a_bad_value_is_pointed_at() {
    for (file, words) in [
        ("9,25\n\n99,1\n", ["v:3", "`99` is not on the board"]),
        ("9,25\n9,1\n", ["v:2", "has a value already"]),
        ("9,25\n10,many\n", ["v:2", "`many` is not a number"]),
        ("nine,25\n10,1\n", ["v:1", "`nine` is not a square"]),
        (",25\n10,1\n", ["v:1", "has no square"]),
        ("9,25\nten,\n", ["v:2", "`ten` is not a square"]),
        ("9,25\n99,\n", ["v:2", "`99` is not on the board"]),
        ("9,\n", ["v:1", "no values"]),
        ("9,2,5\n", ["v:1", "3 columns"]),
        ("white:home,2\n", ["v:1", "Start or Home"]),
        ("{9: [1]}", ["v:1", "expected a square and its value"]),
        ("square,count\n", ["v:1", "no values"]),
    ] {
        Folder::new().write("v", file).run("draw -b ur --values v", "").refuses(&words);
    }
    run("draw --values 9=1=2", "").refuses(&["has no square"]);
    run("draw --values 9=1 --format json", "").refuses(&["cannot show `--values`"]);
}
