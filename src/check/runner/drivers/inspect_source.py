"""Checks a file's syntax without running it.

It prints the path of the interpreter, and then "solution" for a LeetCode class or else "program".
"""

import ast
import sys
import traceback
import warnings


def is_solution(statement):
    return (
        isinstance(statement, ast.ClassDef)
        and statement.name == "Solution"
        and any(getattr(member, "name", "") == "snakesAndLadders" for member in statement.body)
    )


warnings.simplefilter("ignore")
with open(sys.argv[1], encoding="utf-8") as file:
    text = file.read()
try:
    compile(text, "student_code.py", "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))

print(sys.executable)
print("solution" if any(map(is_solution, ast.parse(text).body)) else "program")
