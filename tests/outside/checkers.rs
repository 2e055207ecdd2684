use crate::support::folder::Folder;

#[test]
#[ignore = "needs pngcheck"]
fn pngcheck_accepts_every_kind_of_png() {
    let folder = Folder::new();
    for line in [
        "carpet 0",
        "carpet 7 --title é --dpi 300 --bg none",
        "carpet 10",
        "carpet 8 -s 4 -m 3 -i",
        "triangle 13 --fg '#f008'",
        "carpet 20 --width 1500",
        "triangle 5 --animate",
    ] {
        folder.run(&format!("{line} a.png")).succeeds();
        assert!(folder.shell("pngcheck a.png").prints().starts_with("OK"), "{line}");
    }
}

#[test]
#[ignore = "needs taskset, and two cores"]
fn the_bytes_do_not_depend_on_the_number_of_cores() {
    assert!(std::thread::available_parallelism().unwrap().get() > 1);
    let folder = Folder::new();
    for line in ["carpet 9 -f png", "triangle 13 -s 1x2 -f png", "carpet 12 --width 1500 -f png"] {
        let first_core = "$(taskset -cp $$ | sed 's/.*: *//; s/[-,].*//')";
        let alone =
            folder.shell(&format!("taskset -c {first_core} \"$FRACTAL_EXPORT\" {line}")).succeeds();
        assert!(alone == folder.run(line).succeeds(), "{line}");
    }
}

#[test]
#[ignore = "needs bash, zsh, fish and groff"]
fn shells_and_groff_accept_what_is_made_for_them() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish"] {
        folder
            .shell(&format!(
                "\"$FRACTAL_EXPORT\" completions {shell} > script && {shell} -n script"
            ))
            .succeeds();
    }
    let page = folder.shell("\"$FRACTAL_EXPORT\" man | groff -man -ww -Tascii -P-cbou").prints();
    assert!(page.contains("--allow-huge") && page.contains("fractal-export batch"), "{page}");
}

#[test]
#[ignore = "needs PowerShell"]
fn the_powershell_recipe_completes_and_spares_the_rest_of_the_profile() {
    let (_, block) =
        include_str!("../../docs/3-reference/command.md").split_once("```powershell").unwrap();
    let (recipe, _) = block.split_once("```").unwrap();
    let folder = Folder::new();
    folder.write("profile.ps1", format!("'before'{recipe}'after'"));
    let script = r#"PATH="${FRACTAL_EXPORT%/*}:$PATH" POWERSHELL_TELEMETRY_OPTOUT=1 pwsh -NoProfile -Command \
        '. ./profile.ps1; (TabExpansion2 "fractal-export --dry" 20).CompletionMatches.CompletionText'"#;
    assert_eq!(folder.shell(script).prints(), "before\nafter\n--dry-run\n");
}
