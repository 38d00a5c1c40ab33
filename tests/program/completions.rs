//! The completion scripts, in real shells.

use std::process::Command;

use super::output;

/// Runs `commands` after the completion script, and returns the lines that they print.
fn in_shell(shell: &str, commands: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let script = output(&format!("completions {shell}"), "");
    std::fs::write(folder.path().join("script"), script).unwrap();
    // Fish completes only for a program that it can find.
    let programs = std::path::Path::new(super::PROGRAM).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let ended = Command::new(shell)
        .args(["-c", &format!("source ./script; {commands}")])
        .current_dir(folder.path())
        .env("PATH", path)
        .env("HOME", folder.path())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&ended.stderr), "", "{commands}");
    let printed = String::from_utf8(ended.stdout).unwrap();
    printed.lines().map(str::to_owned).collect()
}

/// Calls the registered function as bash does when Tab is pressed after `line`.
fn bash_offers(line: &str) -> Vec<String> {
    let commands = format!(
        r#"COMP_WORDS=({line})
        COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        registered=$(complete -p snl-tui)
        function=${{registered#*-F }}
        ${{function%% *}} snl-tui "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
        printf '%s\n' "${{COMPREPLY[@]}}""#
    );
    in_shell("bash", &commands)
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_after_every_subcommand() {
    let mut subcommands = bash_offers("snl-tui ''");
    subcommands.retain(|word| !word.starts_with('-') && word != "help");
    assert!(subcommands.contains(&"solve".into()), "{subcommands:?}");
    for subcommand in subcommands {
        let offers = bash_offers(&format!("snl-tui {subcommand} --hel"));
        assert_eq!(offers, ["--help"], "{subcommand}");
    }
    assert_eq!(bash_offers("snl-tui solve --format j"), ["json"]);
}

#[test]
#[ignore = "needs fish"]
fn fish_prints_no_errors_and_keeps_the_quotes_in_help() {
    let offers = in_shell("fish", "complete -C 'snl-tui solve --format '");
    let json = "json\t`{\"squares\": 30, \"snakes\": {\"17\": 4}}`";
    assert!(offers.contains(&json.into()), "{offers:?}");
}
