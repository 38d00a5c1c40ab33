"""Runs a student's Python file: driver.py COPY HOME [ANSWER_FILE].

With an answer file, it calls Solution.snakesAndLadders on the matrix from standard input.
Without one, it runs the file as a whole program.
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


def load_solution(text, skipped_errors):
    """Runs the file one statement at a time, so that the student's own tests cannot stop it."""
    import __future__
    import ast

    names = new_module("student_code")
    exec(LEETCODE_IMPORTS, names)
    # Type hints are not evaluated, so a hint from a newer Python does no harm.
    flags = __future__.annotations.compiler_flag
    for statement in ast.parse(text, FILE_NAME).body:
        is_definition = isinstance(statement, (ast.ClassDef, ast.FunctionDef))
        attributes = (getattr(node, "attr", "") for node in ast.walk(statement))
        if not is_definition and "snakesAndLadders" in attributes:
            continue
        try:
            exec(compile(ast.Module([statement], []), FILE_NAME, "exec", flags), names)
        except (Exception, SystemExit) as error:
            skipped_errors.append(error)
    return eval("Solution", names)


def write_answer(text, board, answer_path):
    skipped_errors = []
    try:
        answer = load_solution(text, skipped_errors)().snakesAndLadders(board)
        # A number from a library such as NumPy has `__index__`. Quotes keep "2" apart from 2.
        shown = str(answer) if hasattr(answer, "__index__") else repr(answer)
    except Exception as error:
        # A missing name is often the result of an earlier error, such as a failed import.
        causes = skipped_errors[:1] if isinstance(error, NameError) else []
        for each in causes + [error]:
            print_error(each, text)
        sys.stderr.flush()
        os._exit(1)
    with open(answer_path, "w", encoding="utf-8") as file:
        file.write(shown)
    # Exiting at once skips any threads or exit handlers that the student left.
    os._exit(0)


def run_solution(text, answer_path):
    import json
    import threading

    board = json.loads(sys.stdin.read())
    # Deep recursion needs a larger stack than the main thread has.
    sys.setrecursionlimit(50_000)
    threading.stack_size(200 * 1024 * 1024)
    thread = threading.Thread(target=write_answer, args=(text, board, answer_path))
    thread.start()
    thread.join()


def main():
    copy, home, *answer_path = sys.argv[1:]
    sys.argv = [FILE_NAME]
    # The student's folder comes last, so that a file called queue.py cannot hide the real module.
    sys.path.append(home)
    with open(copy, encoding="utf-8") as file:
        text = file.read()
    if answer_path:
        run_solution(text, answer_path[0])
    else:
        run_program(text)


main()
