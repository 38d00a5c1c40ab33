//! Prepares a Python file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::source::Source;
use super::{BuildError, Launch, tools};

/// On Windows, `python3` is often only a link to the app store.
const INTERPRETERS: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};

pub fn build(source: &Source, is_leetcode: bool, folder: &Path) -> Result<Launch, BuildError> {
    let interpreter = tools::find("Python 3", INTERPRETERS)?;
    let copy = folder.join(source.copy_name());
    let inspector = folder.join("inspect_source.py");
    let driver = folder.join("driver.py");
    fs::write(&copy, &source.text)?;
    fs::write(&inspector, include_str!("drivers/inspect_source.py"))?;
    fs::write(&driver, include_str!("drivers/driver.py"))?;

    let mut command = Command::new(&interpreter);
    command.args(["-X", "utf8"]).arg(inspector).arg(&copy);
    let report = tools::run(command, source, folder)?;
    let mut lines = report.lines().rev();
    let has_driver = lines.next() == Some("solution") && is_leetcode;
    // A wrapper such as pyenv's takes longer to start than Python does, so the runs go around it.
    let real_interpreter = lines
        .next()
        .map(PathBuf::from)
        .filter(|path| path.is_file());

    Ok(Launch {
        executable: real_interpreter.unwrap_or(interpreter),
        arguments: vec![
            "-X".into(),
            "utf8".into(),
            driver.into(),
            copy.into(),
            source.home.clone().into(),
        ],
        has_driver,
    })
}
