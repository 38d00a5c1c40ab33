//! A confined program reaches nothing outside its folder. Each test also runs the same code
//! unconfined, on files and processes that the test made, which shows that it would otherwise succeed.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;

use super::*;
use crate::cancel::Cancel;
use crate::check::errors::OUR_REFUSAL;

const IMPORTS: &str = "import fcntl, mmap, os, resource, shutil, socket, sys, tempfile, time";

/// Runs Python code, in which `it` is the argument.
pub fn run_python(code: &str, argument: impl AsRef<Path>, is_confined: bool) -> Run {
    let text = format!("{IMPORTS}\nit = sys.argv[1]\n{code}");
    let source = SourceFile::from_text(Language::Python, &text, is_confined);
    let sandbox = Sandbox::new(&source, &Cancel::never()).unwrap();
    let mut command = sandbox.interpreter();
    command.arg(sandbox.folder().join(source.copy_name()));
    command.arg(argument.as_ref());
    sandbox.run(&command, "", PATIENCE).unwrap()
}

#[track_caller]
fn assert_refused_only_when_confined(code: &str, argument: impl AsRef<Path>) {
    let confined = run_python(code, &argument, true);
    assert!(
        confined.errors.contains(OUR_REFUSAL),
        "{code}: {confined:?}"
    );
    let free = run_python(code, &argument, false);
    assert!(free.stop.is_success(), "{code}: {free:?}");
}

/// A folder of the marker's, with a file called `marks`.
fn markers_folder() -> Scratch {
    let folder = Scratch::new().unwrap();
    fs::write(folder.path().join("marks"), "100").unwrap();
    folder
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn a_program_can_neither_read_nor_write_outside_its_folder() {
    for code in [
        "open(it + '/marks').read()",
        "os.listdir(it)",
        "os.symlink(it + '/marks', 'link'); open('link').read()",
        "open(it + '/marks', 'a')",
        "open(it + '/new', 'w')",
        "os.truncate(it + '/marks', 0)",
        "os.remove(it + '/marks')",
        "os.rename(it + '/marks', 'here')",
        "open(__file__, 'w')",
    ] {
        assert_refused_only_when_confined(code, markers_folder().path());
    }
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn a_link_does_not_make_us_read_a_file_for_the_program() {
    let folder = markers_folder();
    for code in [
        "os.symlink(it + '/marks', 'output.txt')",
        "os.link(it + '/marks', 'output.txt')",
    ] {
        assert_eq!(run_python(code, folder.path(), true).written, "", "{code}");
    }
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn an_outside_file_keeps_its_permissions_and_dates() {
    let folder = markers_folder();
    let marks = folder.path().join("marks");
    let state = || {
        let found = fs::metadata(&marks).unwrap();
        (found.permissions().mode(), found.modified().unwrap())
    };
    for code in ["os.chmod(it, 0o777)", "os.utime(it, (5, 5))"] {
        let before = state();
        run_python(code, &marks, true);
        assert_eq!(state(), before, "{code}");
        run_python(code, &marks, false);
        assert_ne!(state(), before, "{code}");
    }
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn harmless_work_in_its_own_folder_succeeds() {
    let code = "\
import subprocess, threading
os.makedirs('a/b'); open('a/b/c', 'w').write('7'); shutil.copy('a/b/c', 'd'); shutil.copy2('d', 'e')
shutil.copytree('a', 'f'); shutil.move('e', 'f/e'); shutil.rmtree('a'); open(os.devnull, 'w')
with tempfile.TemporaryFile() as file: file.write(b'x' * 99); file.flush(); mmap.mmap(file.fileno(), 0)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
thread = threading.Thread(target=os.urandom, args=[4]); thread.start(); thread.join()
subprocess.run(['cat', 'f/e'], check=True)";
    let run = run_python(code, "", true);
    assert!(run.stop.is_success() && run.printed == "7", "{run:?}");
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn a_program_gets_only_the_listed_variables_and_shows_no_folder_of_ours() {
    let code = "print(dict(os.environ), __file__, os.getcwd(), os.__file__)";
    let is_inherited = |run: &Run| run.printed.contains("CARGO_MANIFEST_DIR");
    assert!(is_inherited(&run_python(code, "", false)));
    let confined = run_python(code, "", true);
    assert!(confined.stop.is_success() && !is_inherited(&confined));
    for folder in ["snl-tui-", &std::env::var("HOME").unwrap()] {
        assert!(!confined.printed.contains(folder), "{}", confined.printed);
    }
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn a_program_cannot_reach_a_server() {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    for (kind, address) in [("STREAM", tcp.local_addr()), ("DGRAM", udp.local_addr())] {
        let code =
            format!("socket.socket(type=socket.SOCK_{kind}).connect(('127.0.0.1', int(it)))");
        assert_refused_only_when_confined(&code, address.unwrap().port().to_string());
    }
    let folder = Scratch::new().unwrap();
    let local = folder.path().join("socket");
    let _server = UnixDatagram::bind(&local).unwrap();
    let code = "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'hello', it)";
    assert_refused_only_when_confined(code, &local);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Landlock and python3"]
fn a_program_cannot_act_on_another_process() {
    let mut sleep = std::process::Command::new("sleep");
    sleep.arg("600");
    let other = cleanup::Child::spawn(sleep).unwrap();
    for code in [
        "os.sched_setscheduler(int(it), os.SCHED_IDLE, os.sched_param(0))",
        "os.sched_setaffinity(int(it), os.sched_getaffinity(0))",
        "os.setpriority(os.PRIO_PROCESS, int(it), 19)",
        "resource.prlimit(int(it), resource.RLIMIT_CORE, (0, 0))",
        "fcntl.fcntl(0, fcntl.F_SETOWN, int(it))",
        "open(f'/proc/{it}/cmdline').read()",
        "os.kill(int(it), 0)",
    ] {
        assert_refused_only_when_confined(code, other.id.to_string());
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Landlock and python3"]
fn a_program_cannot_get_out_of_the_meters_sight() {
    let in_a_child = |code| format!("if os.fork(): sys.exit(os.wait()[1] != 0)\n{code}");
    for code in [
        &*in_a_child("os.setsid()"),
        &in_a_child("os.setpgid(0, 0)"),
        "os.memfd_create('memory')",
        "mmap.mmap(-1, 4096)",
    ] {
        assert_refused_only_when_confined(code, "");
    }
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and javac"]
fn java_can_make_a_temporary_file() {
    let text = "class Main { public static void main(String[] arguments) throws Exception {
        java.io.File.createTempFile(\"old\", null).deleteOnExit();
        java.nio.file.Path path = java.nio.file.Files.createTempFile(\"new\", null);
        System.out.println(java.nio.file.Files.write(path, new byte[7]).toFile().length()); } }";
    let source = SourceFile::from_text(Language::Java, text, true);
    let program = Program::build(&source, None).unwrap();
    assert_eq!(reply(&program, ""), Reply::Number(7));
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and gcc"]
fn a_compiler_cannot_read_outside_its_folder() {
    let folder = markers_folder();
    let marks = folder.path().join("marks");
    let text = format!("int main(void) {{ return\n#include {marks:?}\n; }}");
    let build = |is_confined| {
        let source = SourceFile::from_text(Language::C, &text, is_confined);
        Program::build(&source, None)
    };
    assert!(build(true).unwrap_err().to_string().contains(OUR_REFUSAL));
    assert!(build(false).is_ok());
}
