//! Each limit stops a program that passes it. Every program here would soon end by itself.

use std::os::unix::fs::PermissionsExt;

use super::confinement::run_python;
use super::*;
use crate::cancel::Cancel;

#[track_caller]
fn assert_exceeds(resource: Resource, code: &str) {
    let run = run_python(&format!("{code}\ntime.sleep(30)"), "", true);
    assert_eq!(run.stop, Stop::Exceeded(resource), "{code}: {run:?}");
}

fn stop_of(code: &str, cpu_time: Duration, cancel: &Cancel) -> Stop {
    let source = SourceFile::from_text(Language::Python, code, true);
    let sandbox = Sandbox::new(&source, cancel).unwrap();
    let mut command = sandbox.interpreter();
    command.arg(sandbox.folder().join(source.copy_name()));
    sandbox.run(&command, "", cpu_time).unwrap().stop
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn a_program_and_its_children_share_one_limit_on_memory() {
    assert_exceeds(Resource::Memory, "os.fork(); kept = b'x' * 600_000_000");
}

/// The files have no blocks, so they take no real room.
#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn all_its_files_share_one_limit_on_disk() {
    let two_files = "for name in 'ab': open(name, 'w').truncate(200 << 20)";
    assert_exceeds(Resource::Disk, two_files);
    assert_exceeds(Resource::Disk, "for n in range(5001): open(str(n), 'w')");
    let quick = run_python(two_files, "", true);
    assert_eq!(quick.stop, Stop::Exceeded(Resource::Disk));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Landlock and python3"]
fn a_deleted_file_and_a_thread_count_too() {
    let deleted = "file = tempfile.TemporaryFile(); file.truncate(300 << 20)";
    assert_exceeds(Resource::Disk, deleted);
    let only_mapped = "file = tempfile.TemporaryFile(); file.truncate(4096)
kept = mmap.mmap(file.fileno(), 0); os.closerange(3, 99)";
    assert_exceeds(Resource::Disk, only_mapped);
    let threads = "import threading
for _ in range(520): threading.Thread(target=time.sleep, args=[30]).start()";
    assert_exceeds(Resource::Processes, threads);
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn the_number_of_processes_is_limited() {
    let children = "for _ in range(70): os.posix_spawn('/bin/sleep', ['sleep', '30'], {})";
    assert_exceeds(Resource::Processes, children);
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn the_time_is_the_programs_own_and_waiting_gets_longer() {
    let stop =
        |code, milliseconds| stop_of(code, Duration::from_millis(milliseconds), &Cancel::never());
    assert!(stop("import time; time.sleep(1.2)", 1000).is_success());
    assert_eq!(stop("import time; time.sleep(30)", 200), Stop::TimedOut);
    let works = "import time\nwhile time.process_time() < 3: pass";
    assert_eq!(stop(works, 200), Stop::TimedOut);
    let children_work = "import os, time
for _ in range(30):
    if os.fork() == 0:
        while time.process_time() < 0.1: pass
        os._exit(0)
    os.wait()";
    assert_eq!(stop(children_work, 300), Stop::TimedOut);
}

#[test]
#[ignore = "needs Landlock or sandbox-exec, and python3"]
fn a_run_can_be_cancelled() {
    let cancel = Cancel::never();
    cancel.cancel();
    let stop = stop_of("import time; time.sleep(30)", PATIENCE, &cancel);
    assert_eq!(stop, Stop::Cancelled);
}

#[test]
fn a_scratch_folder_is_removed_even_with_a_locked_subfolder() {
    let scratch = Scratch::new().unwrap();
    let folder = scratch.path().to_owned();
    fs::create_dir_all(folder.join("a/b/c")).unwrap();
    for locked in ["a/b", "a"] {
        fs::set_permissions(folder.join(locked), PermissionsExt::from_mode(0o0)).unwrap();
    }
    drop(scratch);
    assert!(!folder.exists());
}
