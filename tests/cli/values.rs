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
        "count,Square\n25,9\n375,10\n",
        "Landings (n=1000)\n\nsquare,n\n9,25\n10,375\n",
        "1000 games,\nV1,V2\n9,25\n10,375\n",
        "Column1,Column2\n9,25\n10,375\n",
        ",square,n\n0,9,25\n1,10,375\n",
        ",n,square\n0,25,9\n1,375,10\n",
        ",0,1\n0,9,25\n1,10,375\n",
        "\"\",\"Var1\",\"Freq\"\n\"1\",9,25\n\"2\",10,375\n",
        "\"square\"\t\"n\"\n\"1\"\t9\t25\n\"2\"\t10\t375\n",
        ",,\n,square,n\n,9,25\n,10,375\n",
        "start,hits in 1000 games\n9,25\n10,375\n",
        "sep=;\nFeld;Anzahl, gesamt\n9;25\n10;375\n",
        "9\t25\n10\t375\n",
        "9 25\n10 375\n",
        "\"square\" \"n\"\n\"1\" 9 25\n\"2\" 10 375\n",
        "   square    n\n0       9   25\n1      10  375\n",
        "pos,squares\n9,25\n10,375\n",
        "Games: 1000\n2024-05-01\npos,n\n9,25\n10,375\n",
        "Turns,20\nsquare,n\n9,25\n10,375\n",
        "9=25\n10=375\n",
        "{\n  \"9\": 25,\n  \"10\": \"375\"\n}\n",
        "Counter({np.int64(10): np.int64(375), 9: 25})\n",
    ] {
        for saved in &as_saved(file)[..7] {
            folder.write("v", saved).run("draw -b ur --values v --strict", "").prints(&typed);
        }
    }
}

#[test]
fn a_first_row_that_may_be_the_header_of_pandas_is_refused() {
    run("draw [] --values -", "0,1\n9,25\n").refuses(&[
        "<stdin>:1",
        "on square 0",
        "`square,value`",
    ]);
    run("draw [] --values -", "square,n\n0,1\n9,25\n").quiet();
}

#[test]
fn no_row_that_may_hold_a_value_is_skipped() {
    run("draw [] --values -", "pos,n\nfive,n/a\n9,25\n").refuses(&["<stdin>:2", "`five` could be"]);
    run("draw [] --values -", "5,1\nsquare,n\n9,25\n").refuses(&["<stdin>:1", "above the header"]);
}

#[test]
fn a_list_may_have_the_index_of_pandas_or_r() {
    let draw = |file: String| run("draw -b snakes-and-ladders [] --values -", file).quiet();
    let values = || (0..=100).map(|index| 500 + index);
    let indexed =
        |first| String::from_iter((first..).zip(values()).map(|(n, v)| format!("{n},{v}\n")));
    let plain = draw(format!("{:?}", Vec::from_iter(values())));
    assert_eq!(draw(format!(",0\n{}", indexed(0))), plain);
    assert_eq!(draw(format!("\"\",\"x\"\n{}", indexed(1))), plain);
}

#[test]
fn an_empty_line_that_shifts_a_list_is_refused() {
    let list = |gap| format!("{}{gap}\n{}", "1\n".repeat(50), "2\n".repeat(50));
    let draw = |gap| run("draw -b snakes-and-ladders [] --values -", list(gap));
    draw("").refuses(&["<stdin>:51", "without a value"]);
    draw("\"\"").quiet();
}

#[test]
fn units_are_compared_across_the_steps_of_one_scale() {
    let log = "values 5=1k\nwhite:1\nvalues 5=900\nwhite:1\n";
    run("draw -b ur --columns 2", log).refuses(&["`1k` and `900` differ in their units"]);
    run("draw -b ur --columns 2", log.replace("900", "9k")).quiet();
    run("draw -b ur", log).quiet();
    for (first, second, words) in
        [("2,5", "1.5", "decimal marks"), ("1,250", "950", "or thousands")]
    {
        let log = log.replace("1k", first).replace("900", second);
        run("draw -b ur --columns 2", log).refuses(&[words]);
    }
}

#[test]
fn a_range_has_the_unit_of_its_values() {
    let draw =
        |values, range| run(&format!("draw [] --values '{values}' --value-range {range}"), "");
    draw("9=10% 10=30%", "0..50").refuses(&["`50` in `--value-range`", "`0..50%`"]);
    draw("9=10 10=30", "0..50%").refuses(&["unit"]);
    draw("9=1,250 10=2,500", "0..3000").refuses(&["or thousands"]);
    for (values, range) in
        [("9=10%", "0..50%"), ("9=10%", "0..0.5"), ("9=0.1", "0..50%"), ("9=$3", "0..5")]
    {
        draw(values, range).quiet();
    }
}

#[test]
fn the_row_numbers_of_r_are_no_squares() {
    let rows = |gap| String::from_iter((1..=52).map(|n| format!("\"{n}\"{gap}{n}\n")));
    for table in [format!("\"\",\"x\"\n{}", rows(",")), format!("\"x\"\n{}", rows(" "))] {
        run("draw -b ludo [] --values -", table).refuses(&["52 numbers", "72 squares", "`square`"]);
    }
    run("draw -b ludo [] --values -", format!("square,x\n{}", rows(","))).quiet();
}

#[test]
fn a_long_file_is_refused_at_its_first_mistake() {
    for (file, words) in [
        ("1,2\n".repeat(100_000), "<stdin>:2:1"),
        ("1\n".repeat(100_000), "far more values"),
        ("1=2 ".repeat(100_000), "far more values"),
        (format!("[{}]", "1,".repeat(100_000)), "far more values"),
    ] {
        run("draw [] --values -", file).refuses(&[words]);
    }
    run("draw [] --values -", "1,2\n".to_owned() + &",\n".repeat(100_000)).quiet();
}

#[test]
fn a_row_with_very_many_columns_is_refused() {
    let row = "1,".repeat(100) + "1\n";
    run("draw [] --values -", row.repeat(2)).refuses(&[":1:", "too many columns"]);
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
        ("square,n\nfive,n/a\n9,1\n", ["v:2", "`five` is not a square"]),
        ("9,25\nten,\n", ["v:2", "`ten` is not a square"]),
        ("9,25\n99,\n", ["v:2", "`99` is not on the board"]),
        ("start,1e-3\n9,1\n", ["v:1", "Start needs a player"]),
        ("9,4\n10,3-Aug\n", ["v:2", "`3-Aug` is not a number"]),
        ("9;0.125\n10;2,5\n", ["v:1", "decimal comma"]),
        ("square,n,m\n9,2,5\n", ["v:2", "3 columns"]),
        ("9,\n", ["v:1", "no values"]),
        ("9,2,5\n", ["v:1", "3 columns"]),
        ("{9: [1]}", ["v:1", "expected a square and its value"]),
        ("square,count\n", ["v:1", "no values"]),
    ] {
        Folder::new().write("v", file).run("draw -b ur --values v", "").refuses(&words);
    }
    run("draw --values 9=1=2", "").refuses(&["has no square"]);
    run("draw --values 9=1 --format json", "").refuses(&["cannot show `--values`"]);
}

/// The least and the greatest value under `figure`.
fn scale(figure: &str) -> String {
    figure.lines().last().unwrap().replace(" |...:::===###| ", " to ")
}

#[test]
fn one_clear_reading_is_taken() {
    for (table, expected) in [
        ("square;p\n9;6,250%\n10;50%\n", "6,250% to 50%"),
        ("9;+0,125\n10;5\n", "+0,125 to 5"),
        ("9;1.250\n10;2.500\n", "1.250 to 2.500"),
        ("9,\"1,250\"\n10,950\n", "950 to 1,250"),
        ("9,Rs.500\n10,Rs.75\n11,0\n", "0 to Rs.500"),
        ("9,25%\n10,3/8\n", "25% to 3/8"),
        ("8,NA\n9,3\n10,NaN\n11,7\n12,None\n13,<NA>\n14,#N/A\n", "3 to 7"),
        ("{8: nan, 9: 3, 10: None, 11: 7, 12: np.float64(nan), 13: <NA>}", "3 to 7"),
        ("9,-1.250000000000000000e-01\n10,0.6666666666666666\n11,0.015625\n", "-0.125 to 0.667"),
    ] {
        assert_eq!(scale(&run("draw -b ur [] --values -", table).quiet()), expected);
    }
}

#[test]
fn a_doubtful_reading_is_refused() {
    for (table, words) in [
        ("9;1.250\n10;950\n", ["<stdin>:1", "`1.250` could have decimals or thousands"]),
        ("9\t1,250\n10\t950\n", ["<stdin>:1", "`1,250` could have decimals or thousands"]),
        ("9,900\n10,5k\n", ["<stdin>:2", "differ in their units"]),
        ("9,5ms\n10,1s\n", ["<stdin>:2", "differ in their units"]),
        ("9,(200)\n10,100\n", ["<stdin>:1", "negative"]),
        ("nine,0\n10,1\n11,2\n", ["<stdin>:1", "`nine` could be a header"]),
    ] {
        run("draw -b ur [] --values -", table).refuses(&words);
    }
}
