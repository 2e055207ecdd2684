use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Stdio};
use std::{io::Read, thread, time::Duration};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use crate::support::folder::Folder;

const ENDING: [(&str, i32); 4] =
    [("HUP", SIGHUP), ("INT", SIGINT), ("QUIT", SIGQUIT), ("TERM", SIGTERM)];

fn wait_until(is_ready: impl Fn() -> bool) {
    let is_ready_in_time = (0..60_000).any(|_| {
        thread::sleep(Duration::from_millis(1));
        is_ready()
    });
    assert!(is_ready_in_time);
}

fn send(folder: &Folder, signal: &str, child: &Child) {
    folder.shell(&format!("kill -s {signal} {}", child.id())).succeeds();
}

#[test]
fn a_signal_keeps_the_old_file_and_leaves_nothing_behind() {
    for (signal, number) in ENDING {
        for line in ["triangle 17 a.png", "carpet 10 a.png -f svg --flat --allow-huge"] {
            let folder = Folder::new();
            let script = format!("exec \"$FRACTAL_EXPORT\" {line}");
            let mut child = folder.write("a.png", "old").interruptible(&script).spawn().unwrap();
            wait_until(|| folder.files().len() > 1);
            send(&folder, signal, &child);
            assert_eq!(child.wait().unwrap().signal(), Some(number));
            assert_eq!(
                (folder.read("a.png"), folder.files()),
                (b"old".into(), vec!["a.png".into()])
            );
        }
    }
}

#[test]
fn a_signal_at_any_moment_of_a_batch_leaves_only_whole_files() {
    let jobs: String = (0..40).map(|n| format!("[[job]]\noutput = '{n}.txt'\n")).collect();
    // The last job outlasts the test, so the signal always finds the run at work.
    let manifest = format!(
        "[defaults]\npattern = 'carpet'\ndepth = 6\n{jobs}[[job]]\npattern = 'triangle'\ndepth = 17\noutput = 'z.png'"
    );
    let whole = Folder::new().run("carpet 6").succeeds();
    for moment in (0..40).step_by(3) {
        let folder = Folder::new();
        (0..40).for_each(|n| _ = folder.write(&format!("{n}.txt"), "old"));
        let before = folder.write("m.toml", &manifest).files();
        let mut child = folder.command("batch m.toml").spawn().unwrap();
        wait_until(|| folder.read(&format!("{moment}.txt")) != b"old");
        send(&folder, "TERM", &child);
        assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM));
        assert_eq!(folder.files(), before);
        assert!(
            (0..40)
                .map(|n| folder.read(&format!("{n}.txt")))
                .all(|file| file == b"old" || file == whole)
        );
    }
}

#[test]
fn a_signal_ends_a_run_that_is_blocked_on_a_pipe() {
    let folder = Folder::new();
    let mut child = folder.command("carpet 9").stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    send(&folder, "TERM", &child);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM));
}

#[test]
#[ignore = "needs bash"]
fn ctrl_c_ends_a_shell_loop() {
    let folder = Folder::new();
    let script =
        r#"exec bash -c 'for depth in 17 1; do "$FRACTAL_EXPORT" triangle $depth a.png; done'"#;
    let mut shell = folder.interruptible(script).process_group(0).spawn().unwrap();
    wait_until(|| !folder.files().is_empty());
    // A terminal sends it to the whole group.
    folder.shell(&format!("kill -s INT -- -{}", shell.id())).succeeds();
    assert_eq!(shell.wait().unwrap().signal(), Some(SIGINT));
    assert_eq!(folder.files(), [""; 0]);
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    for (signal, _) in ENDING {
        let folder = Folder::new();
        let script = format!("trap '' {signal}; exec \"$FRACTAL_EXPORT\" carpet 7");
        let mut child = folder.interruptible(&script).stdout(Stdio::piped()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        send(&folder, signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(0), 2188 * 2187 - 1));
    }
}
