use std::process::Command;

use crate::support::*;

const MARKER: &str = "<!-- boardwright flowers g.txt -o g.svg -->\n";

fn git(folder: &Folder, line: &str) {
    let mut command = Command::new("git");
    // A hook that runs the tests must not hand them its own repository.
    command.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE");
    let output = command.args(line.split(' ')).current_dir(folder.path("")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn staged_documents_pictures_and_inputs_are_checked() {
    let folder = Folder::new();
    git(folder.write("docs/a.md", MARKER).write("docs/g.txt", "*."), "init");
    git(&folder, "add docs/a.md");
    folder.run("check --staged", "").refuses(&["docs/a.md:1", "g.txt", "not staged"]);
    git(&folder, "add .");
    folder.run("update", "").ok();
    folder.run("check --staged", "").reports(&["g.svg is missing", "git add"]);
    git(&folder, "add .");
    folder.write("docs/g.txt", ".*").write("new.md", MARKER).run("check --staged", "").ok();
    git(&folder, "add docs/g.txt");
    folder.run("check --staged docs/a.md", "").reports(&["g.svg is stale"]);
}

#[test]
fn a_search_skips_what_git_ignores_and_no_more() {
    let folder = Folder::new();
    folder
        .write(".gitignore", "a{b\n*.{md,tmp}\n[x\nout/\n!out/b.md\n")
        .write("sub/.gitignore", "/c.md");
    for name in ["a.md", "out/b.md", "out/kept.md", "sub/c.md", "sub/deep/c.md"] {
        folder.write(name, "<!-- boardwright draw -->");
    }
    git(&folder, "init");
    git(&folder, "add --force out/kept.md");
    folder.run("check", "").reports(&["a.md:1", "kept.md:1", "deep", "3 diagrams in 3 files"]);
}
