use std::fs;
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn a_failed_run_leaves_the_file_and_no_litter() {
    let folder = Folder::new();
    folder.write("out.txt", "precious");
    folder.run("draw -o out.txt", "0\n".repeat(2000) + "99\n").refuses(&[":2001:1"]);
    assert_eq!(folder.read("out.txt"), "precious");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_name_may_begin_like_a_negative_number() {
    let folder = Folder::new();
    folder.write("-1.txt", "*.\n").run("flowers -- -1.txt", "").prints("*1\n");
}

#[test]
fn a_long_output_arrives_whole_and_in_order() {
    let run = run("draw", "0 20\n2 7 66\n".repeat(2000) + "99\n").exits(2);
    assert!(run.out + "\n" == format!("{FIRST}\n{SECOND}\n").repeat(2000));
}

#[test]
fn a_closed_pipe_is_silent() {
    let folder = Folder::new();
    folder.write("lists.txt", "0 20\n".repeat(20_000));
    let mut command = Command::new(BINARY);
    command.args(["draw", "--from"]).arg(folder.path("lists.txt"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(unix)]
#[test]
fn modes_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
    folder.write("real", "old").write("ordinary", "");
    fs::set_permissions(folder.path("real"), fs::Permissions::from_mode(0o751)).unwrap();
    symlink("real", folder.path("link")).unwrap();
    symlink("new", folder.path("dangling")).unwrap();
    folder.run("draw 0 20 -o link", "").prints("");
    folder.run("draw 0 20 -o dangling", "").prints("");
    assert!(folder.path("link").is_symlink() && folder.path("dangling").is_symlink());
    assert_eq!((folder.read("real"), mode("real")), (FIRST.into(), 0o751));
    assert_eq!((folder.read("new"), mode("new")), (FIRST.into(), mode("ordinary")));
}

#[cfg(target_os = "linux")]
#[test]
fn devices_are_written_straight() {
    run("draw 0 -o /dev/full", "").refuses(&["No space"]);
    let folder = Folder::new();
    let log = fs::File::options().append(true).open(folder.write("log", "old\n").path("log"));
    let mut command = Command::new(BINARY);
    command.args(["draw", "0", "20", "-o", "/dev/stdout"]).stdout(log.unwrap());
    assert!(command.status().unwrap().success());
    assert_eq!(folder.read("log"), format!("old\n{FIRST}"));
}
