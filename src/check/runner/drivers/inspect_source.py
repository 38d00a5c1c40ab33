"""Checks a file's syntax without running it, and prints its functions as one line of JSON."""

import ast
import json
import sys
import traceback
import warnings


def count_arguments(function, is_method):
    """The least and the most that a caller can give."""
    decorators = [getattr(decorator, "id", "") for decorator in function.decorator_list]
    has_self = is_method and "staticmethod" not in decorators
    parameters = getattr(function.args, "posonlyargs", []) + function.args.args
    most = max(len(parameters) - has_self, 0)
    return max(most - len(function.args.defaults), 0), most


def needs_arguments(class_):
    constructors = [member for member in class_.body if getattr(member, "name", "") == "__init__"]
    return any(count_arguments(constructor, True)[0] > 0 for constructor in constructors)


def functions_in(statements, classes):
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):
            least, most = count_arguments(statement, bool(classes))
            yield {"name": statement.name, "classes": classes, "least_arguments": least, "most_arguments": most}
        elif isinstance(statement, ast.ClassDef) and not needs_arguments(statement):
            yield from functions_in(statement.body, classes + [statement.name])


warnings.simplefilter("ignore")
with open(sys.argv[1], encoding="utf-8") as file:
    text = file.read()
try:
    compile(text, "student_code.py", "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))

functions = list(functions_in(ast.parse(text).body, []))
print(json.dumps({"interpreter": sys.executable, "functions": functions}))
