#[derive(clap::Args)]
pub struct Args {}
pub fn run(_: &Args) -> Result<(), super::Failure> {
    Err(super::Failure::refused("name a command; `snl-tui --help` lists them"))
}
