use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;

use crate::support::folder::{Folder, Outcome, words};

const NOBODY: u32 = 65_534;

fn mode(folder: &Folder, name: &str) -> u32 {
    fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_failed_write_keeps_the_old_file() {
    for extension in fractal_export::Format::ALL.iter().map(|format| format.extension()) {
        let (folder, name) = (Folder::new(), format!("a.{extension}"));
        folder.write(&name, "**");
        folder
            .shell(&format!("ulimit -f 1; exec \"$FRACTAL_EXPORT\" carpet 6 {name}"))
            .exits(1, &[&name]);
        assert_eq!((folder.read(&name), folder.files()), (b"**".into(), vec![name]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let folder = Folder::new();
    folder.run("carpet 3 /dev/full -f png").exits(1, &["/dev/full", "No space"]);
    for line in ["carpet 3", "man", "patterns", "completions bash", "--help", "carpet 1 a.png -n"] {
        folder.shell(&format!("\"$FRACTAL_EXPORT\" {line} > /dev/full")).exits(1, &["No space"]);
    }
}

#[test]
fn a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode() {
    let folder = Folder::new();
    folder.write("old.txt", "**");
    fs::set_permissions(folder.path("old.txt"), Permissions::from_mode(0o604)).unwrap();
    folder.shell("umask 027; \"$FRACTAL_EXPORT\" carpet 0 new.png old.txt").succeeds();
    assert_eq!((mode(&folder, "new.png"), mode(&folder, "old.txt")), (0o640, 0o604));
    assert_eq!(folder.read("old.txt"), b"*\n");
}

fn owner_and_group(folder: &Folder, name: &str) -> (u32, u32) {
    fs::metadata(folder.path(name)).map(|file| (file.uid(), file.gid())).unwrap()
}

#[test]
#[ignore = "needs root, to give a file away"]
fn an_old_file_keeps_its_owner() {
    let folder = Folder::new();
    chown(folder.write("a.txt", "**").path("a.txt"), Some(1), Some(2)).unwrap();
    folder.run("carpet 0 a.txt").succeeds();
    assert_eq!((folder.read("a.txt"), owner_and_group(&folder, "a.txt")), (b"*\n".into(), (1, 2)));
}

#[test]
#[ignore = "needs root, to act as two users"]
fn an_old_file_keeps_its_group_when_another_member_replaces_it() {
    let (folder, member, group) = (Folder::new(), NOBODY, 2);
    // The set-group-ID bit gives a new file the folder's group, which is not the one to keep.
    folder
        .write("a.txt", "**")
        .shell("cp \"$FRACTAL_EXPORT\" program; chmod 664 a.txt; chmod 2777 .")
        .succeeds();
    chown(folder.path("a.txt"), Some(1), Some(group)).unwrap();
    let mut command = folder.program("./program");
    Outcome::of(command.uid(member).gid(group).args(["carpet", "0", "a.txt"])).succeeds();
    assert_eq!(owner_and_group(&folder, "a.txt"), (member, group));
}

/// Runs a copy of the command, as another user if this one is root, who may write anywhere.
fn run_unprivileged(folder: &Folder, line: &str) -> Outcome {
    folder.shell("cp \"$FRACTAL_EXPORT\" program").succeeds();
    let mut command = folder.program("./program");
    if owner_and_group(folder, "program").0 == 0 {
        command.uid(NOBODY).gid(NOBODY);
    }
    Outcome::of(command.args(words(line)))
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs setfacl"]
fn an_old_file_keeps_its_acl_and_gains_none_from_its_folder() {
    for setup in [
        "chmod 600 a.txt; setfacl -m u:1:rw a.txt",
        "chmod 640 a.txt; setfacl -dm u:1:rw .",
        "chmod 644 a.txt; setfacl -m g:2:- a.txt; setfacl -dm u:1:rw .",
    ] {
        let folder = Folder::new();
        folder.write("a.txt", "**").shell(setup).succeeds();
        let acl_of = |name: &str| folder.shell(&format!("getfacl -cn {name}")).prints();
        let before = acl_of("a.txt");
        let staged = fractal_export::Destination::new(folder.path("a.txt"))
            .write(|_| Ok(acl_of(".fractal-export-*")));
        assert_eq!([&staged.unwrap(), &acl_of("a.txt")], [&before; 2], "{setup}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs root, to act as two users, and setfacl"]
fn nobody_gains_access_when_the_group_cannot_be_kept() {
    for (before, after) in [
        ("u::rw,g::rw,o::-", "user::rw- group::--- other::---"),
        ("u::rw,g::rw,o::r", "user::rw- group::r-- other::r--"),
        ("u::rw,g::-,o::r", "user::rw- group::--- other::---"),
        ("u::rw,u:1:r,g::r,o::rw", "user::rw- user:1:r-- group::--- mask::r-- other::r--"),
    ] {
        let folder = Folder::new();
        let setup = format!("chmod 777 .; chown {NOBODY}:2 a.txt; setfacl --set {before} a.txt");
        folder.write("a.txt", "**").shell(&setup).succeeds();
        run_unprivileged(&folder, "carpet 0 a.txt").succeeds();
        assert_eq!(folder.shell("getfacl -cn a.txt | xargs").prints().trim(), after);
    }
}

#[test]
fn an_unwritable_folder_is_found_before_anything_is_written() {
    let folder = Folder::new();
    folder.shell("mkdir -m 555 closed; chmod 777 .").succeeds();
    run_unprivileged(&folder, "carpet 1 a.png closed/b.png").exits(1, &["closed/b.png", "denied"]);
    assert_eq!(folder.files(), ["closed", "program"]);
}

#[test]
fn a_dry_run_fails_where_the_real_run_does() {
    let folder = Folder::new();
    let setup = "chmod 777 .; mkdir -m 555 closed; touch file; mkfifo -m 444 pipe; \
                 ln -s nowhere dangling; ln -s nowhere/a link1";
    folder.shell(setup).succeeds();
    let too_long = "x".repeat(300);
    for output in [
        "closed/{depth}/deeper/a",
        "file/{depth}/a",
        "dangling/{depth}",
        "link{depth}",
        "pipe",
        "/dev/fd/99",
        "new{depth}/a/",
        &format!("long-folder{{depth}}/{too_long}/a"),
        &format!("long-file{{depth}}/{too_long}"),
    ] {
        for mode in ["--dry-run", ""] {
            run_unprivileged(&folder, &format!("carpet 1 {output} -f txt {mode}"))
                .exits(1, &["cannot"]);
        }
    }
}

#[test]
#[ignore = "needs root, to act as two users"]
fn a_dry_run_knows_that_a_sticky_folder_protects_a_file() {
    let folder = Folder::new();
    folder.write("a.txt", "**").shell("chmod 1777 .; chmod 666 a.txt").succeeds();
    for line in ["carpet 0 a.txt --dry-run", "carpet 0 a.txt"] {
        run_unprivileged(&folder, line).exits(1, &["a.txt", "not permitted"]);
    }
}

#[test]
fn links_are_followed_even_to_a_file_that_does_not_exist_yet() {
    let folder = Folder::new();
    folder.write("real/old.txt", "**");
    for name in ["old.txt", "new.txt"] {
        symlink(format!("real/{name}"), folder.path(name)).unwrap();
        folder.run(&format!("carpet 0 {name} real/{name}")).exits(2, &["twice"]);
        folder.run(&format!("carpet 0 {name}")).succeeds();
        assert!(folder.path(name).is_symlink());
        assert_eq!(folder.read(&format!("real/{name}")), b"*\n");
    }
    symlink("loop.txt", folder.path("loop.txt")).unwrap();
    folder.run("carpet 0 loop.txt").exits(1, &["loop.txt"]);
}

/// macOS limits the length of a path with its links expanded, so it cannot reach such a folder.
#[test]
#[cfg(target_os = "linux")]
fn a_folder_that_has_no_canonical_path_is_written_to() {
    let folder = Folder::new();
    // Each link leads one long name deeper, until the real path is longer than any may be.
    let mut link = folder.path(".");
    for step in 0..20 {
        let deeper = link.join("x".repeat(250));
        fs::create_dir(&deeper).unwrap();
        link = folder.path(&step.to_string());
        symlink(deeper, &link).unwrap();
    }
    assert!(link.canonicalize().is_err());
    folder.run("carpet 0 19/a.txt").succeeds();
    assert_eq!(folder.read("19/a.txt"), b"*\n");
}

#[test]
fn pipes_and_descriptors_are_written_directly() {
    let folder = Folder::new();
    assert_eq!(
        folder
            .shell(
                "mkfifo p.txt; cat p.txt & \"$FRACTAL_EXPORT\" carpet 0 p.txt; wait; test -p p.txt"
            )
            .prints(),
        "*\n"
    );
    folder
        .shell("(echo before; \"$FRACTAL_EXPORT\" carpet 0 /dev/stdout; echo after) > log")
        .succeeds();
    folder.shell("\"$FRACTAL_EXPORT\" carpet 0 /dev/fd/3 -f txt 3>> log").succeeds();
    assert_eq!(folder.read("log"), b"before\n*\nafter\n*\n");
    folder.run("carpet 0 - /dev/stdout").exits(2, &["one picture"]);
    folder.run("carpet 0 p.txt ./p.txt").exits(2, &["twice"]);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    for picture in ["carpet 30 --allow-huge", "carpet 12 -f png", "carpet 9 -f svg --outline"] {
        let script = format!(
            "(\"$FRACTAL_EXPORT\" {picture}; echo $? > status) | head -c 1 > /dev/null; cat status"
        );
        assert_eq!(folder.shell(&script).prints(), "0\n");
    }
}

#[test]
fn two_runs_onto_one_path_leave_one_whole_file() {
    let folder = Folder::new();
    let lines = ["carpet 7 a.txt", "triangle 9 a.txt"];
    let wholes = ["carpet 7", "triangle 9"].map(|line| folder.run(line).succeeds());
    for _ in 0..10 {
        let runs = lines.map(|line| folder.command(line).spawn().unwrap());
        assert!(runs.map(|mut run| run.wait().unwrap().success()) == [true; 2]);
        assert!(wholes.contains(&folder.read("a.txt")));
        assert_eq!(folder.files(), ["a.txt"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_need_not_be_unicode() {
    Folder::new()
        .shell("name=$(printf 'a\\377.txt'); \"$FRACTAL_EXPORT\" carpet 0 $name && test -s $name")
        .succeeds();
}

#[test]
#[cfg(target_os = "linux")]
fn endless_input_is_refused_within_a_memory_cap() {
    let folder = Folder::new();
    symlink("/dev/zero", folder.path("zero.txt")).unwrap();
    for line in ["zero.txt 1", "batch /dev/zero", "judge carpet < /dev/zero"] {
        folder
            .shell(&format!("ulimit -v 2000000; \"$FRACTAL_EXPORT\" {line}"))
            .exits(2, &["too long"]);
    }
}
