//! `snl-tui completions`: clap's scripts, with two faults of its generator repaired.

use std::io::Write;

use clap::Command;
use clap_complete::Shell;

use super::Failure;

pub fn run(shell: Shell, command: Command, out: &mut impl Write) -> Result<(), Failure> {
    Ok(out.write_all(script(shell, command).as_bytes())?)
}

fn script(shell: Shell, mut command: Command) -> String {
    let program = command.get_name().to_owned();
    // The script goes to memory first, since the generator panics on a closed pipe.
    let mut bytes = Vec::new();
    clap_complete::generate(shell, &mut command, &program, &mut bytes);
    let script = String::from_utf8_lossy(&bytes).into_owned();
    match shell {
        Shell::Bash => repair_bash(&script, &program),
        Shell::Fish => repair_fish(script, &command),
        _ => script,
    }
}

/// The generator spells the hyphen in the program's name in two ways, so that the script
/// never finds the branch for a subcommand. This keeps one spelling.
fn repair_bash(script: &str, program: &str) -> String {
    script.replace(
        &program.replace('-', "__subcmd__"),
        &program.replace('-', "__"),
    )
}

/// The generator puts each value's help in single quotes, and the list of values in double
/// quotes, but escapes only for the single ones. This escapes for the double ones too.
fn repair_fish(mut script: String, command: &Command) -> String {
    for help in help_of_every_value(command) {
        let in_single_quotes = escape(&help.replace('\n', " "), &['\\', '\'']);
        let in_both_quotes = escape(&in_single_quotes, &['\\', '"', '$']);
        script = script.replace(
            &format!("\\t'{in_single_quotes}'"),
            &format!("\\t'{in_both_quotes}'"),
        );
    }
    script
}

fn help_of_every_value(command: &Command) -> Vec<String> {
    let values = command
        .get_arguments()
        .flat_map(|argument| argument.get_possible_values());
    let mut helps: Vec<String> = values
        .filter_map(|value| value.get_help().map(ToString::to_string))
        .collect();
    helps.extend(command.get_subcommands().flat_map(help_of_every_value));
    helps
}

/// Puts a backslash before each of the special characters.
fn escape(text: &str, special: &[char]) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if special.contains(&character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use clap::Arg;
    use clap::builder::PossibleValue;

    use super::*;

    #[test]
    fn fish_takes_any_help_literally() {
        let value = PossibleValue::new("odd").help(r#"it's "$5" \"#);
        let flag = Arg::new("form").long("form").value_parser([value]);
        let command = Command::new("a-b")
            .arg(flag.clone())
            .subcommand(Command::new("c-d").arg(flag));
        let script = script(Shell::Fish, command);
        let expected = r#"-a "odd\t'it\\'s \"\$5\" \\\\'""#;
        assert_eq!(script.matches(expected).count(), 2, "{script}");
    }
}
