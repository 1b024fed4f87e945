use crate::support::Folder;

#[cfg(not(feature = "png"))]
#[test]
fn without_the_feature_the_error_says_how_to_get_it() {
    let folder = Folder::new();
    folder.run("draw 0 -o x.png", "").refuses(&["--features png"]);
    assert!(!folder.path("x.png").exists());
}

#[cfg(feature = "png")]
#[test]
fn the_width_sets_the_pixels() {
    let width = |line: &str| {
        let folder = Folder::new();
        folder.run(&format!("{line} -o x.png"), ".*.\n").prints("");
        let bytes = std::fs::read(folder.path("x.png")).unwrap();
        assert!(bytes.starts_with(b"\x89PNG"));
        u32::from_be_bytes(bytes[16..20].try_into().unwrap())
    };
    assert_eq!(width("draw red:0 --width 300"), 300);
    assert_eq!(width("draw red:0 --width 1in"), 300);
    assert_eq!(width("draw red:0"), 2 * 668);
    assert_eq!(width("flowers --width 90"), 90);
    assert_eq!(width("flowers --random 2x2 --flowers 1 --width 90"), 90);
}

#[cfg(feature = "png")]
#[test]
fn what_a_png_cannot_show_is_refused() {
    let folder = Folder::new();
    folder.run("draw 0 --animate -o x.png", "").refuses(&["still picture"]);
    folder.run("draw 0 --width 99999 -o x.png", "").refuses(&["64 million pixels", "smaller"]);
    folder.run("draw 0 --caption \u{10fffd} -o x.png", "").refuses(&["no font has U+10FFFD"]);
    assert!(!folder.path("x.png").exists());
}

#[test]
fn markers_and_comparisons_keep_to_svg() {
    let folder = Folder::new();
    folder.run("draw 0 --expect x.png", "").refuses(&["cannot be compared"]);
    for options in ["-o x.png", "--format png"] {
        folder.write("a.md", format!("<!-- boardwright draw 0 {options} -->\n"));
        assert!(folder.run("update a.md", "").exits(2).err.contains(".svg"));
    }
}
