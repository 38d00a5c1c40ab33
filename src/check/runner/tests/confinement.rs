//! A confined program stays in its folder. Each test also runs the same script unconfined, which
//! shows that the script would otherwise succeed.

use std::net::TcpListener;

use super::process::Limits;
use super::*;
use crate::check::runner::confine::Confinement;

/// Runs a bash script in a scratch folder, with `argument` as its `$1`.
fn stop_of(script: &str, argument: impl AsRef<OsStr>, is_confined: bool) -> Stop {
    let scratch = Scratch::new().unwrap();
    let mut command = Command::new("bash");
    command.args(["-c", script, "bash"]).arg(argument);
    command.current_dir(scratch.path());
    let limits = Limits {
        time: PATIENCE,
        confinement: is_confined.then_some(Confinement {
            folder: scratch.path(),
            is_build_tool: false,
        }),
        may_flood: &|| false,
    };
    let transcript = process::run(command, Stdio::null(), Stdio::piped(), limits);
    transcript.unwrap().stop
}

fn succeeds(script: &str, argument: impl AsRef<OsStr>, is_confined: bool) -> bool {
    matches!(stop_of(script, argument, is_confined), Stop::Exited(status) if status.success())
}

#[test]
#[ignore = "needs Landlock or sandbox-exec"]
fn a_program_can_write_only_in_its_own_folder() {
    assert!(succeeds(
        "mkdir a && echo 1 >a/b && echo 2 >/dev/null",
        "",
        true
    ));
    for script in [
        "echo 0 >\"$1/marks\"",
        "echo 0 >>\"$1/marks\"",
        "echo 0 >\"$1/new\"",
        "rm \"$1/marks\"",
        "mv \"$1/marks\" here",
        "chmod 0 \"$1/marks\"",
        "ln -s \"$1/marks\" link && echo 0 >link",
        "ln \"$1/marks\" link && echo 0 >link",
    ] {
        let markers = Scratch::new().unwrap();
        let marks = markers.path().join("marks");
        fs::write(&marks, "100").unwrap();
        assert!(!succeeds(script, markers.path(), true), "{script}");
        assert_eq!(fs::read_to_string(&marks).unwrap(), "100");
        assert!(succeeds(script, markers.path(), false), "{script}");
    }
}

#[test]
#[ignore = "needs Landlock or sandbox-exec"]
fn a_program_cannot_reach_a_server() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = server.local_addr().unwrap().port().to_string();
    let socket = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let udp_port = socket.local_addr().unwrap().port().to_string();
    for (protocol, port) in [("tcp", port), ("udp", udp_port)] {
        let script = format!("echo hello >/dev/{protocol}/127.0.0.1/$1");
        assert!(!succeeds(&script, &port, true), "{protocol}");
        assert!(succeeds(&script, &port, false), "{protocol}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Landlock"]
fn a_program_cannot_leave_its_process_group() {
    assert!(!succeeds("setsid --wait true", "", true));
    assert!(succeeds("setsid --wait true", "", false));
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn a_program_and_its_children_share_one_limit_on_memory() {
    // Each child stays under the limit, and ends by itself if it is not stopped.
    let child = "python3 -c 'import time; kept = b\"x\" * 600_000_000; time.sleep(30)'";
    let stop = stop_of(&format!("{child} & {child}; wait"), "", true);
    assert!(matches!(stop, Stop::OutOfMemory), "{stop}");
}
