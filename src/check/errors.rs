//! Reads the error messages of compilers and of programs that crash.

use regex::{Regex, regex};

/// This is added to a confined program's error, if it may be the confinement that caused it.
pub const OUR_REFUSAL: &str =
    "`check` refused this: a program gets only its own files, and no network or other process.";

/// The one line of an error message that says the most.
pub fn key_line(message: &str) -> &str {
    let with = |pattern: &Regex| message.lines().find(|line| pattern.is_match(line));
    // Lines of quoted code are indented.
    with(regex!("looks like Python 2"))
        .or_else(|| with(regex!(r"^(\S.*)?(\berror\b|Error|Exception|Sanitizer)")))
        .or_else(|| message.lines().next_back())
        .unwrap_or_default()
        .trim()
}

/// The line of the file `name` where the error is.
pub fn line_in(message: &str, name: &str) -> Option<u32> {
    let number_after = |(start, _): (usize, &str)| {
        let rest = &message[start + name.len()..];
        let place = regex!(r#"^(?::|", line )([0-9]+)"#).captures(rest)?;
        place[1].parse().ok()
    };
    let mut lines = message.match_indices(name).filter_map(number_after);
    // Python lists the innermost call last, and the others list it first.
    if message.contains("Traceback") {
        lines.last()
    } else {
        lines.next()
    }
}

/// Whether the program uses a name that does not exist. No form of input would mend that.
pub fn is_about_a_name(message: &str) -> bool {
    let names = regex!(
        r"(?m)^(NameError|ReferenceError|ImportError|AttributeError: module)|looks like Python 2"
    );
    names.is_match(message) || missing_library(message).is_some()
}

/// Whether the program failed as it read its input, as it would on another judge's form.
pub fn is_about_the_input(message: &str) -> bool {
    let reading = regex!(
        r"ValueError|EOFError|StopIteration|JSON|InputMismatch|NumberFormat|NoSuchElement|ParseInt"
    );
    reading.is_match(message)
}

/// Whether the system refused something, as it does when a confined program reaches outside.
pub fn is_about_a_refusal(message: &str) -> bool {
    let refusal = regex!(
        r"(?i)permission denied|operation not permitted|function not implemented|AccessDenied|ENOSYS"
    );
    refusal.is_match(message)
}

pub fn is_about_memory(message: &str) -> bool {
    regex!(r"OutOfMemoryError|(?m)^MemoryError|heap out of memory|std::bad_alloc").is_match(message)
}

/// A library that the program needs, and that this machine lacks.
pub fn missing_library(message: &str) -> Option<&str> {
    let pattern = regex!(
        r"(?x) No\ module\ named\ '([\w.]+)'
        | Cannot\ find\ (?:module|package)\ '([\w@][^']*)'
        | ReferenceError:\ (_|prompt|alert|document|window)\ is\ not\ defined
        | error:\ package\ ([a-z]\w*\.[\w.]+)\ does\ not\ exist
        | fatal\ error:\ '?([\w/.]+)(?::\ No\ such\ file|'\ file\ not\ found)
        | (?:unlinked\ crate|missing\ crate|undeclared\ crate\ or\ module|find\ crate\ for)\ `(\w+)`"
    );
    let found = pattern.captures(message)?;
    let name = found.iter().skip(1).flatten().next()?.as_str();
    Some(name).filter(|_| !message.contains("looks like Python 2"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_is_that_of_the_innermost_call_in_the_students_file() {
        let python = "Traceback:\n  File \"a.py\", line 9\n  File \"a.py\", line 4, in f\nKeyError";
        assert_eq!(line_in(python, "a.py"), Some(4));
        assert_eq!(
            line_in("Exception\n at f(A.java:4)\n at main(A.java:9)", "A.java"),
            Some(4)
        );
        assert_eq!(
            line_in("a.c: In function 'f':\na.c:7:3: error", "a.c"),
            Some(7)
        );
    }

    #[test]
    fn a_missing_library_is_told_from_a_misspelt_name() {
        for (message, library) in [
            (
                "ModuleNotFoundError: No module named 'numpy'",
                Some("numpy"),
            ),
            (
                "Error: Cannot find module 'prompt-sync'",
                Some("prompt-sync"),
            ),
            ("ReferenceError: _ is not defined", Some("_")),
            (
                "A.java:1: error: package org.junit does not exist",
                Some("org.junit"),
            ),
            (
                "a.c:1:10: fatal error: conio.h: No such file or directory",
                Some("conio.h"),
            ),
            ("ReferenceError: qeue is not defined", None),
            ("A.java:3: error: package system does not exist", None),
        ] {
            assert_eq!(missing_library(message), library, "{message}");
        }
    }
}
