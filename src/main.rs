fn main() {
    let a: Vec<String> = std::env::args().collect();
    match snl_tui::read(std::fs::read(&a[2]).unwrap()) {
        Ok(f) => {
            for b in f.boards() {
                println!("{}", snl_tui::solve(&b).map_or(-1, |r| r.throws().len() as i64))
            }
        }
        Err(e) => {
            eprintln!("{e}");
            std::process::exit(2)
        }
    }
}
