//! The `snl-tui` program.

fn main() -> std::process::ExitCode {
    snl_tui::run()
}
