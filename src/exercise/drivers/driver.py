"""Calls one function of a student's file on many cases: driver.py COPY HOME.

exercise/protocol.rs describes the input and the output.
"""

import __future__
import ast
import io
import itertools
import os
import sys
import threading
import traceback
import types

PARTS = {"one_throw", "fewest_edges", "shortest_route", "least_cost"}
FILE_NAME = "student_code.py"
output = open("output.txt", "w", encoding="utf-8", errors="replace")


class OwnTest(BaseException):
    """Ends a statement of the student's that calls a part while the file is being loaded."""


def write(text):
    output.write(text)
    output.flush()


def reply(text):
    write("= " + text.replace("\n", " ") + "\n")


def leave():
    """No `except` of the student's can catch this."""
    sys.__stdout__.flush()
    os._exit(0)


def stop_at_a_part(frame, event, _):
    if event == "call" and frame.f_code.co_name in PARTS:
        raise OwnTest


def load(path, errors):
    """Runs the file one statement at a time, so that the student's own tests cannot stop it."""
    module = sys.modules["student_code"] = types.ModuleType("student_code")
    module.__file__ = FILE_NAME
    with open(path, encoding="utf-8") as file:
        statements = ast.parse(file.read(), FILE_NAME).body
    sys.stdout = sys.stderr = io.StringIO()
    # Type hints are not evaluated, so a hint from a newer Python does no harm.
    flags = __future__.annotations.compiler_flag
    for statement in statements:
        sys.setprofile(stop_at_a_part)
        try:
            exec(compile(ast.Module([statement], []), FILE_NAME, "exec", flags), vars(module))
        except (OwnTest, SystemExit):
            pass
        except Exception as error:
            errors.append((statement, error))
        sys.setprofile(None)
    sys.stdout = sys.stderr = sys.__stdout__
    return module


def error_that_lost(name, errors):
    """The error, such as a failed import, of the statement that should have defined a name."""
    for statement, error in errors:
        for node in ast.walk(statement):
            if name in [getattr(node, field, None) for field in ("id", "name", "asname")]:
                return error


def reply_with_error(error):
    if isinstance(error, NotImplementedError):
        return reply("placeholder")
    if isinstance(error, MemoryError):
        return reply("memory")
    steps = traceback.extract_tb(error.__traceback__)
    lines = [step.lineno for step in steps if step.filename == FILE_NAME]
    reply(f"error {lines[-1] if lines else 0} {type(error).__name__}: {str(error)[:300]}")


def is_whole(value):
    if isinstance(value, float):
        return value.is_integer()
    return hasattr(value, "__index__") and not isinstance(value, bool)


def describe(value, most_items):
    if is_whole(value):
        return f"number {int(value)}"
    if hasattr(value, "__iter__") and not isinstance(value, (str, dict)):
        items = list(itertools.islice(value, most_items))
        if all(map(is_whole, items)):
            return "list " + " ".join(str(int(item)) for item in items)
    return "other " + repr(value)[:100]


def last_argument(part, edges, budget, most_kept):
    if part == "one_throw":
        return {start: end for start, end, _ in edges}
    graph = {}
    for start, end, cost in edges:
        graph.setdefault(start, []).append((end, cost) if part == "least_cost" else end)
    calls = itertools.count(1)

    def ask(vertex):
        if not is_whole(vertex):
            raise TypeError(f"it asked about {vertex!r}, but a vertex is one whole number")
        call = next(calls)
        if call > budget:
            reply("runaway")
            leave()
        if call <= most_kept:
            write(f"{int(vertex)} ")
        return list(graph.get(vertex, []))

    ask.__name__ = ask.__qualname__ = "edges" if part == "least_cost" else "neighbours"
    return ask


def answer_each_case(path, part, numbers):
    errors = []
    function = getattr(load(path, errors), part, None)
    if function is None:
        error = error_that_lost(part, errors)
        reply_with_error(error) if error else reply("missing")
        leave()
    most_kept = next(numbers)
    for first in numbers:
        second, budget, count = itertools.islice(numbers, 3)
        edges = [tuple(itertools.islice(numbers, 3)) for _ in range(count)]
        try:
            result = function(first, second, last_argument(part, edges, budget, most_kept))
            reply(describe(result, most_kept))
        except BaseException as error:
            if isinstance(error, NameError):
                error = error_that_lost(getattr(error, "name", None) or "?", errors) or error
            reply_with_error(error)
            break
    leave()


def main():
    path, home = sys.argv[1:]
    sys.argv = [FILE_NAME]
    # The student's folder comes last, so that a file called queue.py cannot hide the real module.
    sys.path.append(home)
    sys.stdout.reconfigure(line_buffering=True, errors="replace")
    part, *numbers = sys.stdin.read().split()
    # Deep recursion needs a larger stack than the main thread has.
    sys.setrecursionlimit(5_000)
    threading.stack_size(64 * 1024 * 1024)
    thread = threading.Thread(target=answer_each_case, args=(path, part, map(int, numbers)))
    thread.start()
    thread.join()


main()
