//! The commands in the manual and in the help work as they stand in bash, PowerShell and `cmd.exe`.

use super::documents;
use crate::support::folder::Folder;

/// The arguments of each command that a user is shown.
fn shown_commands() -> Vec<String> {
    let mut pages: Vec<String> =
        documents::users_pages().iter().map(|page| documents::read(page)).collect();
    pages.push(Folder::new().run("--help").prints());
    pages.iter().flat_map(|page| documents::commands(page)).map(String::from).collect()
}

/// Whether all three shells split the line into the same words, and change none of them.
fn is_portable(line: &str) -> bool {
    let is_bare = |character: char| character.is_alphanumeric() || " -_.,/:%+=".contains(character);
    let parts: Vec<&str> = line.split('"').collect();
    let mut bare = parts.iter().step_by(2);
    let mut quoted = parts.iter().skip(1).step_by(2);
    // A backslash stays before an n.
    let is_expanded = |part: &str| part.replace(r"\n", "").contains(['$', '`', '!', '\\']);
    parts.len() % 2 == 1
        && bare.all(|part| part.chars().all(is_bare))
        && quoted.all(|part| !part.is_empty() && !is_expanded(part))
}

#[test]
fn the_commands_have_only_what_all_three_shells_read_alike() {
    for line in ["--label 'a b'", "--fg #fff", "a.png # note", "{depth}.png", r#"--label "$5""#] {
        assert!(!is_portable(line), "{line}");
    }
    let commands = shown_commands();
    assert!(commands.len() > 100);
    for line in commands {
        assert!(is_portable(&line), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs PowerShell"]
fn bash_and_powershell_pass_on_the_words_that_the_tests_run() {
    use crate::support::folder::{Outcome, words};

    let commands = shown_commands();
    let script: String =
        commands.iter().map(|line| format!("/usr/bin/printf '%s\\n' {line}\n")).collect();
    let folder = Folder::new();
    folder.write("script.ps1", script);
    for shell in ["bash", "pwsh"] {
        let printed = Outcome::of(folder.program(shell).arg("script.ps1")).prints();
        let expected: Vec<&str> = commands.iter().flat_map(|line| words(line)).collect();
        assert_eq!(printed.lines().collect::<Vec<_>>(), expected, "{shell}");
    }
}
