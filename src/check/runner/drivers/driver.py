"""Runs a student's Python file: driver.py COPY HOME [FUNCTION KINDS].

With a function, it makes the calls that runner/call.rs describes. Without one, it runs the file as
a whole program.
"""

import os
import sys
import types

FILE_NAME = "student_code.py"

# The order matters: the builtins come last so that `pow` is the usual one.
LEETCODE_IMPORTS = """
from typing import *
from string import *
from re import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
from builtins import *
import bisect, collections, copy, functools, heapq, io, itertools, json, math, operator
import queue, random, re, string, sys, typing
"""

CONVERSIONS = {
    "number": lambda rows: rows[0][0],
    "list": lambda rows: rows[0],
    "table": lambda rows: rows,
    "map": dict,
}


def print_error(error, text):
    """Prints the last steps of a traceback, leaving out those in this driver."""
    import linecache
    import traceback

    linecache.cache[FILE_NAME] = (len(text), None, text.splitlines(True), FILE_NAME)
    steps = error.__traceback__
    while steps and steps.tb_frame.f_code.co_filename != FILE_NAME:
        steps = steps.tb_next
    traceback.print_exception(type(error), error, steps, limit=-6, chain=False)


def new_module(name):
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = FILE_NAME
    return vars(module)


def run_program(text):
    try:
        exec(compile(text, FILE_NAME, "exec"), new_module("__main__"))
    except Exception as error:
        print_error(error, text)
        sys.exit(1)


def names_in(statement):
    import ast

    return {getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(statement)}


def without_demos(statements, function_name):
    """Leaves out each statement that would call the function, even by way of others."""
    import ast

    functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
    callers = {function_name}
    while True:
        more = {function.name for function in functions if names_in(function) & callers}
        if more <= callers:
            break
        callers |= more
    is_definition = lambda statement: isinstance(statement, (ast.ClassDef, ast.FunctionDef))
    return [each for each in statements if is_definition(each) or not names_in(each) & callers]


def load(text, function_name, skipped_errors):
    """Runs the file one statement at a time, so that the student's own tests cannot stop it."""
    import __future__
    import ast

    names = new_module("student_code")
    exec(LEETCODE_IMPORTS, names)
    # Type hints are not evaluated, so a hint from a newer Python does no harm.
    flags = __future__.annotations.compiler_flag
    for statement in without_demos(ast.parse(text, FILE_NAME).body, function_name):
        try:
            exec(compile(ast.Module([statement], []), FILE_NAME, "exec", flags), names)
        except (Exception, SystemExit) as error:
            skipped_errors.append(error)
    return names


def read_calls(kinds):
    numbers = map(int, sys.stdin.read().split())

    def read_argument(kind):
        height, width = next(numbers), next(numbers)
        rows = [[next(numbers) for _ in range(width)] for _ in range(height)]
        return CONVERSIONS[kind](rows)

    return [[read_argument(kind) for kind in kinds] for _argument_count in numbers]


def write_answers(text, function_path, calls, answers):
    class_path, _, name = function_path.rpartition(".")
    # A method gets a new object for each call, as it does from the judges.
    function = f"{class_path}().{name}" if class_path else name
    skipped_errors = []
    lines = []
    try:
        names = load(text, name, skipped_errors)
        for arguments in calls:
            answer = eval(function, names)(*arguments)
            # A number from a library such as NumPy has `__index__`. Quotes keep "2" apart from 2.
            shown = str(answer) if hasattr(answer, "__index__") else repr(answer)
            lines.append(shown[:2000].replace("\n", " ") + "\n")
    except Exception as error:
        # A missing name is often the result of an earlier error, such as a failed import.
        causes = skipped_errors[:1] if isinstance(error, NameError) else []
        for each in causes + [error]:
            print_error(each, text)
        sys.stderr.flush()
        os._exit(1)
    answers.writelines(lines)
    answers.close()
    # Exiting at once skips any threads or exit handlers that the student left.
    os._exit(0)


def run_function(text, function_path, kinds):
    import threading

    calls = read_calls(kinds.split(","))
    answers = open("output.txt", "w", encoding="utf-8")
    # Debug prints are dropped here, which is quicker than sending each one down a pipe.
    sys.stdout = open(os.devnull, "w", encoding="utf-8")
    # Deep recursion needs a larger stack than the main thread has.
    sys.setrecursionlimit(50_000)
    threading.stack_size(200 * 1024 * 1024)
    thread = threading.Thread(target=write_answers, args=(text, function_path, calls, answers))
    thread.start()
    thread.join()


def main():
    copy, home, *call = sys.argv[1:]
    sys.argv = [FILE_NAME]
    # The student's folder comes last, so that a file called queue.py cannot hide the real module.
    sys.path.append(home)
    with open(copy, encoding="utf-8") as file:
        text = file.read()
    if call:
        run_function(text, *call)
    else:
        run_program(text)


main()
