//! Our search beside two others, and keys through to their frames. See `docs/performance.md`.

use std::collections::VecDeque;
use std::fmt::Write;
use std::hint::black_box;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use snl_tui::{Board, Headless, Jump};

/// Each shape's name, and the longest jump on it.
const SHAPES: [(&str, u32); 3] = [("empty", 0), ("short", 200), ("anywhere", u32::MAX)];

/// With N/5 jumps. Square 2 stays free, for the edit.
fn board(squares: u32, longest: u32) -> Board {
    let mut board = Board::new(squares).unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(909);
    let mut within = |low: u32, high: u32| low + random.next_u32() % (high - low + 1);
    let mut left = if longest == 0 { 0 } else { squares / 5 };
    while left > 0 {
        let from = within(3, squares - 1);
        let to = within(
            from.saturating_sub(longest).max(1),
            from.saturating_add(longest).min(squares),
        );
        left -= u32::from(board.set_jump(Jump { from, to }) == Ok(None));
    }
    board
}

fn counted(board: &Board) -> String {
    let mut text = format!("{}\n{}\n", board.squares(), board.jumps().count());
    board
        .jumps()
        .for_each(|jump| writeln!(text, "{} {}", jump.from, jump.to).unwrap());
    text
}

/// What a student would submit: distances only, stopping as soon as the last square is seen.
fn plain_bfs(ends: &[u32]) -> Option<usize> {
    let last = ends.len() - 1;
    let mut distance = vec![u32::MAX; last + 1];
    let mut queue = VecDeque::from([1]);
    distance[1] = 0;
    while let Some(square) = queue.pop_front() {
        let throws = distance[square as usize] + 1;
        for &next in &ends[square as usize + 1..=last.min(square as usize + 6)] {
            if distance[next as usize] == u32::MAX {
                if next as usize == last {
                    return Some(throws as usize);
                }
                distance[next as usize] = throws;
                queue.push_back(next);
            }
        }
    }
    None
}

fn pathfinding_bfs(ends: &[u32]) -> Option<usize> {
    let last = ends.len() as u32 - 1;
    let successors =
        |&square: &u32| (square + 1..=last.min(square + 6)).map(|landed| ends[landed as usize]);
    pathfinding::prelude::bfs(&1, successors, |&square| square == last).map(|path| path.len() - 1)
}

fn ours(board: &Board) -> Option<usize> {
    snl_tui::solve(board).map(|route| route.throws().len())
}

/// Whether the command line leaves this part in.
fn is_wanted(part: &str) -> bool {
    std::env::args()
        .skip(1)
        .all(|word| word.starts_with('-') || word == part)
}

/// The median time of each search. They take turns, so that a busy moment on the machine slows
/// them all alike. Each turn has a first run that is not timed, which warms the cache.
fn in_turns<const COUNT: usize>(
    searches: [&dyn Fn() -> Option<usize>; COUNT],
) -> [Duration; COUNT] {
    let mut times = [(); COUNT].map(|()| Vec::new());
    for _ in 0..31 {
        for (search, times) in searches.iter().zip(&mut times) {
            black_box(search());
            let started = Instant::now();
            black_box(search());
            times.push(started.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}

fn searches() {
    for (squares, (shape, longest)) in [100_000, 1_000_000]
        .into_iter()
        .flat_map(|squares| SHAPES.map(|shape| (squares, shape)))
    {
        let board = board(squares, longest);
        let ends: Vec<u32> = (0..=squares)
            .map(|square| board.jump_from(square).map_or(square, |jump| jump.to))
            .collect();
        assert!(
            ours(&board).is_some()
                && [plain_bfs(&ends), pathfinding_bfs(&ends)] == [ours(&board); 2]
        );

        let [ours, plain, pathfinding] =
            in_turns([&|| ours(&board), &|| plain_bfs(&ends), &|| {
                pathfinding_bfs(&ends)
            }]);
        println!(
            "{squares}, {shape}: ours {ours:.2?}, plain {plain:.2?}, pathfinding {pathfinding:.2?}"
        );
    }
}

/// The slowest of many keys on the largest board, while each kind of job runs.
fn slowest_keys() {
    let mut explorer = Headless::open(counted(&board(10_000_000, 200)), 80, 24).unwrap();
    // Each job's name, the keys that start it, the keys pressed meanwhile, and the way back.
    for (job, start, meanwhile, back) in [
        ("solving, with more edits", "", "2 1\nkjxl", ""),
        ("explaining", "e\n", "kjlh", "\x1b"),
        ("comparing", "c", "kjlh", "\x1b"),
        ("recording, then stepping", "b", "llh", "\x1b"),
        ("stepping at the search's end", "b$", "hhlt", "\x1b"),
        ("going to the search's ends", "b", "$^", "\x1b"),
        ("walking the route", " ", "k ", "k"),
        ("clearing and undoing", "", ":clear\nu", "\x1b"),
        ("making boards", "r", "kjr", "\x1b"),
    ] {
        let meanwhile = meanwhile.repeat(96 / meanwhile.len());
        time_slowest(&mut explorer, job, &[start, &meanwhile, back].concat());
    }
    let three_boards = "{\"squares\":10000000,\"ladders\":[[2,99]]}\n".repeat(3);
    let mut explorer = Headless::open(three_boards, 80, 24).unwrap();
    time_slowest(&mut explorer, "going between boards", &"]][[".repeat(24));
}

fn time_slowest(explorer: &mut Headless, job: &str, keys: &str) {
    explorer.settle();
    let mut slowest = Duration::ZERO;
    for key in keys.chars() {
        let pressed = Instant::now();
        explorer.press(&key.to_string()).unwrap();
        slowest = slowest.max(pressed.elapsed());
        std::thread::sleep(Duration::from_millis(30));
    }
    println!("slowest key while {job}: {slowest:.1?}");
}

/// Keys to time, and the keys that lead to them and back.
struct Action {
    name: &'static str,
    before: &'static str,
    /// Each of these makes one frame. They are repeated.
    presses: &'static [&'static str],
    after: &'static str,
}

const CURSOR: Action = Action {
    name: "cursor",
    before: "^",
    presses: &["l", "h"],
    after: "",
};
/// On `classic` this goes on and off the foot of a ladder, which lights up and dims.
const CURSOR_ON_JUMP: Action = Action {
    name: "cursor on a ladder",
    before: "^ll",
    presses: &["l", "h"],
    after: "",
};
const STEP: Action = Action {
    name: "step",
    before: "b",
    presses: &["l"],
    after: "\x1b",
};
/// This ladder moves the whole route on `classic`.
const EDIT: Action = Action {
    name: "edit",
    before: "",
    presses: &["3 77\n", "u"],
    after: "",
};

/// Prints the median and the mean of the time to a finished frame, and of the bytes that it takes.
fn time_action(explorer: &mut Headless, painter: &str, action: &Action) {
    explorer.press(action.before).unwrap();
    let (mut milliseconds, mut kilobytes) = (Vec::new(), Vec::new());
    for keys in action.presses.iter().cycle().take(40) {
        explorer.settle();
        let pressed = Instant::now();
        let sent = explorer.press(keys).unwrap();
        milliseconds.push(pressed.elapsed().as_secs_f64() * 1000.0);
        kilobytes.push(sent.len() as f64 / 1000.0);
    }
    explorer.press(action.after).unwrap();
    let (time, bytes) = (summary(milliseconds, "ms"), summary(kilobytes, "kB"));
    println!("  {painter}, {}: {time}, {bytes}", action.name);
}

fn summary(mut values: Vec<f64>, unit: &str) -> String {
    values.sort_by(f64::total_cmp);
    let median = values[values.len() / 2];
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    format!("{median:.1} {unit} (mean {mean:.1})")
}

/// What a frame costs in each painter. The terminal's own time is not included.
fn pictures() {
    let classic = include_str!("../boards/classic.txt");
    for cell_width in [10, 20] {
        time_painters(
            "classic",
            classic,
            (120, 36),
            cell_width,
            &[CURSOR, CURSOR_ON_JUMP, STEP, EDIT],
        );
    }
}

/// Going to the other end moves every square, so no piece of the last picture can be used again.
fn huge_pictures() {
    const FAR: Action = Action {
        name: "far",
        before: "",
        presses: &["$", "^"],
        after: "",
    };
    let huge = counted(&board(10_000_000, 200));
    for window in [(120, 36), (240, 67)] {
        time_painters("huge", &huge, window, 10, &[CURSOR, FAR]);
    }
}

fn time_painters(name: &str, board: &str, window: (u16, u16), cell_width: u16, actions: &[Action]) {
    let (width, height) = window;
    println!("{name} at {width}×{height}, with cells {cell_width} pixels wide");
    let mut explorer = Headless::open(board.into(), width, height).unwrap();
    for painter in ["characters", "sixel", "kitty", "iterm2"] {
        if painter != "characters" {
            explorer.use_pixels(painter, cell_width, 2 * cell_width);
        }
        for action in actions {
            time_action(&mut explorer, painter, action);
        }
    }
}

/// The slowest press in each lesson, at 80×24.
fn lessons() {
    for name in ["bfs", "dijkstra", "leetcode"] {
        for painter in ["characters", "sixel"] {
            let mut explorer = Headless::lesson(name, 80, 24).unwrap();
            if painter != "characters" {
                explorer.use_pixels(painter, 10, 20);
            }
            let job = format!("giving {name} in {painter}");
            time_slowest(&mut explorer, &job, &" ".repeat(100));
        }
    }
}

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("lessons", lessons),
        ("searches", searches),
        ("keys", slowest_keys),
        ("pictures", pictures),
        ("huge-pictures", huge_pictures),
    ];
    for (name, run) in parts {
        if is_wanted(name) {
            run();
        }
    }
}
