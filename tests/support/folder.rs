//! An empty folder to run the command in.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{fs, io::Write};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_fractal-export");

pub struct Folder(tempfile::TempDir);

/// Splits at spaces, except in a word that is in single or double quotes.
pub fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = line.trim_start_matches(' ');
    while let Some(first) = rest.chars().next() {
        let (text, end) = if "'\"".contains(first) { (&rest[1..], first) } else { (rest, ' ') };
        let (word, after) = text.split_once(end).unwrap_or((text, ""));
        words.push(word);
        rest = after.trim_start_matches(' ');
    }
    words
}

/// Every file, hidden ones too, and every empty folder, in order.
pub fn files_under(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().display().to_string();
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        let inside = if is_folder { files_under(&entry.path()) } else { Vec::new() };
        names.extend(inside.iter().map(|file| format!("{name}/{file}")));
        if inside.is_empty() {
            names.push(name);
        }
    }
    names.sort();
    names
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn files(&self) -> Vec<String> {
        files_under(self.0.path())
    }

    /// Any program, started in this folder, free of the colour and size settings around the tests.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM", "COLUMNS", "LINES"]
        {
            command.env_remove(variable);
        }
        command.current_dir(self.0.path()).env("FRACTAL_EXPORT", PROGRAM).stdin(Stdio::null());
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(PROGRAM);
        command.args(words(line));
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        Outcome::of(&mut self.command(line))
    }

    pub fn feed(&self, line: &str, input: &[u8]) -> Outcome {
        let mut command = self.command(line);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The command may refuse before it has read everything.
        let _ = child.stdin.take().unwrap().write_all(input);
        Outcome(child.wait_with_output().unwrap(), line.into())
    }

    /// Runs a shell script, in which `$FRACTAL_EXPORT` is the command.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Outcome {
        Outcome::of(self.program("sh").args(["-c", script]))
    }

    /// A shell script that heeds every signal, even if the tests run as a background job, which
    /// ignores some. It dumps no core.
    #[cfg(unix)]
    pub fn interruptible(&self, script: &str) -> Command {
        let mut command = self.program("env");
        command.args(cfg!(target_os = "linux").then_some("--default-signal"));
        command.args(["sh", "-c", &format!("ulimit -c 0; {script}")]);
        command
    }

    /// Runs a script in the Python that Debian's packages are installed for.
    #[cfg(target_os = "linux")]
    pub fn python(&self, script: &str) -> Outcome {
        Outcome::of(self.program("/usr/bin/python3").args(["-X", "utf8", "-c", script]))
    }
}

#[must_use]
pub struct Outcome(Output, String);

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let name =
            format!("{:?} {:?}", command.get_program(), command.get_args().collect::<Vec<_>>());
        Self(command.output().unwrap_or_else(|error| panic!("{name}: {error}")), name)
    }

    /// Checks the exit status and that standard error has these phrases, and returns all of it.
    #[track_caller]
    pub fn exits(&self, status: i32, phrases: &[&str]) -> String {
        let stderr = String::from_utf8_lossy(&self.0.stderr);
        assert_eq!(self.0.status.code(), Some(status), "{}\n{stderr}", self.1);
        for phrase in phrases {
            assert!(stderr.contains(phrase), "{}: no {phrase:?} in\n{stderr}", self.1);
        }
        stderr.into()
    }

    /// Checks for silent success, and returns standard output.
    #[track_caller]
    pub fn succeeds(self) -> Vec<u8> {
        assert_eq!(self.exits(0, &[]), "", "{}", self.1);
        self.0.stdout
    }

    #[track_caller]
    pub fn prints(self) -> String {
        String::from_utf8(self.succeeds()).unwrap()
    }

    pub fn stdout(&self) -> String {
        String::from_utf8_lossy(&self.0.stdout).into()
    }
}

/// One text as editors and systems save it.
pub fn as_people_save_it(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\r\n").into(),
        text.replace('\n', "  \n").into(),
        format!("\n\n{text}\n \n").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
        marked.into(),
    ]
}

/// The command gives status 2 with these phrases, a way out, and no output.
#[track_caller]
pub fn assert_refused(line: &str, phrases: &[&str]) {
    let folder = Folder::new();
    let outcome = folder.run(line);
    let message = outcome.exits(2, phrases);
    assert!(message.starts_with("error: ") && message.contains("\n  hint: "), "{message}");
    assert_eq!((outcome.stdout(), folder.files()), (String::new(), vec![]), "{line}");
}
