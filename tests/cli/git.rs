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

const TEXT_MARKER: &str = "<!-- boardwright draw 0 -->\n";

/// Commits with `hook` as the pre-commit hook, and returns whether that let it.
#[cfg(unix)]
fn commits(folder: &Folder, line: &str, hook: &str) -> bool {
    use std::os::unix::fs::PermissionsExt;

    folder
        .write("hooks/pre-commit", format!("#!/bin/sh\n{}\n", hook.replace("boardwright", BINARY)));
    std::fs::set_permissions(folder.path("hooks/pre-commit"), PermissionsExt::from_mode(0o755))
        .unwrap();
    let hooks = format!("core.hooksPath={}", folder.path("hooks").display());
    let mut command = Command::new("git");
    command.args(["-c", &hooks, "-c", "user.name=n", "-c", "user.email=n@example.invalid"]);
    command.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE");
    let commit = command.args(line.split(' ')).args(["commit", "--allow-empty", "-m", "m"]);
    commit.current_dir(folder.path("")).output().unwrap().status.success()
}

#[test]
fn git_says_which_files_count() {
    let folder = Folder::new();
    for name in ["a.md", "scratch/b.md", "inner/c.md"] {
        folder.write(name, TEXT_MARKER);
    }
    git(folder.write("excludes", "scratch/\n"), "init");
    git(&folder, "init inner");
    git(&folder, &format!("config core.excludesFile {}", folder.path("excludes").display()));
    folder.run("check", "").reports(&["a.md:1", "1 diagram in 1 file"]);
    let above = Folder::new();
    above.write("r/a.md", TEXT_MARKER).write("r/inner/b.md", TEXT_MARKER);
    git(&above, "init r");
    git(&above, "init r/inner");
    above.run("check", "").reports(&["1 diagram in 1 file"]);
    folder.run("check scratch inner", "").reports(&["b.md:1", "c.md:1"]);
}

#[test]
fn a_file_that_is_only_intended_is_not_staged() {
    let folder = Folder::new();
    git(folder.write("a.md", MARKER).write("g.txt", "*."), "init");
    folder.run("update", "").ok();
    git(&folder, "add a.md g.txt");
    git(&folder, "add -N g.svg");
    folder.run("check --staged", "").reports(&["g.svg is missing"]);
}

#[cfg(unix)]
#[test]
fn staged_files_are_read_through_their_filters() {
    let folder = Folder::new();
    folder.write("d/a.md", MARKER).write("d/g.txt", "*.").write(".gitattributes", "d/* filter=f\n");
    git(&folder, "init");
    git(&folder, "config filter.f.clean base64");
    git(&folder, "config filter.f.smudge base64\t-d");
    folder.run("update", "").ok();
    git(&folder, "add .");
    assert!(commits(&folder, "--literal-pathspecs", "cd d && boardwright check --staged"));
    git(folder.write("d/g.txt", ".*"), "add .");
    folder.run("check --staged", "").reports(&["g.svg is stale"]);
}

#[cfg(unix)]
#[test]
fn a_hook_in_a_linked_work_tree_sees_every_tracked_file() {
    let folder = Folder::new();
    git(&folder, "init main");
    assert!(commits(&folder, "-C main", "true"));
    git(&folder, "-C main worktree add ../linked");
    folder.write("linked/docs/a.md", TEXT_MARKER).run("update linked", "").ok();
    folder.write("linked/docs/b.md", TEXT_MARKER).write("linked/.gitignore", "b.md");
    git(&folder, "-C linked add --force .");
    let hooks = ["boardwright check docs", "cd docs && boardwright check --staged"];
    assert_eq!(hooks.map(|hook| commits(&folder, "-C linked", hook)), [false; 2]);
    folder.run("update linked", "").ok();
    git(&folder, "-C linked add --update");
    assert_eq!(hooks.map(|hook| commits(&folder, "-C linked", hook)), [true; 2]);
}

#[cfg(unix)]
#[test]
fn the_update_hook_waits_for_a_new_picture() {
    let hooks = include_str!("../../.pre-commit-hooks.yaml");
    let entry =
        hooks.lines().filter_map(|line| line.strip_prefix("  entry: ")).next_back().unwrap();
    let folder = Folder::new();
    git(folder.write("a.md", MARKER).write("g.txt", "*."), "init");
    folder.run("update", "").ok();
    git(&folder, "add a.md g.txt");
    assert!(!commits(&folder, "-C .", entry));
    git(&folder, "add g.svg");
    assert!(commits(&folder, "-C .", entry));
}

#[test]
fn a_submodules_file_is_read_from_its_staged_commit() {
    let folder = Folder::new();
    folder.write("sub/g.txt", "*.").write("a.md", "<!-- boardwright flowers sub/g.txt -->\n");
    git(&folder, "init");
    git(&folder, "-C sub init");
    git(&folder, "-C sub add .");
    git(&folder, "-C sub -c user.name=n -c user.email=n@example.invalid commit -m m");
    folder.run("update", "").ok();
    git(&folder, "add .");
    folder.write("sub/g.txt", ".*").run("check --staged --strict", "").ok();
    folder.run("update", "").ok();
    git(&folder, "add a.md");
    folder.run("check --staged", "").reports(&["stale"]);
}

#[test]
fn outside_a_work_tree_only_hidden_folders_are_skipped() {
    let folder = Folder::new();
    folder.write(".gitignore", "out/\n");
    for name in ["a.md", ".b.md", "out/c.md", ".cache/d.md", "sub/.e/f.md"] {
        folder.write(name, TEXT_MARKER);
    }
    folder.run("check", "").reports(&["a.md:1", ".b.md:1", "c.md:1", "3 diagrams in 3 files"]);
    folder.run("check .cache", "").reports(&["d.md:1"]);
    git(&folder, "init");
    folder.run("check", "").reports(&["d.md:1", "f.md:1", "4 diagrams in 4 files"]);
}

#[test]
fn every_hook_names_its_stages() {
    let hooks = include_str!("../../.pre-commit-hooks.yaml");
    assert_eq!(hooks.matches("- id: ").count(), hooks.matches("  stages: [pre-commit,").count());
}
