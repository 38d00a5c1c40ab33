"""Checks a file's syntax without running it, and prints its functions as one line of JSON."""

import ast
import json
import sys
import traceback
import warnings


def parameters_of(function, is_method):
    """The names of those that a caller can give, and how many the caller must give."""
    decorators = [getattr(decorator, "id", "") for decorator in function.decorator_list]
    has_self = is_method and "staticmethod" not in decorators
    parameters = getattr(function.args, "posonlyargs", []) + function.args.args
    names = [parameter.arg for parameter in parameters[has_self:]]
    return names, max(len(names) - len(function.args.defaults), 0)


def needs_arguments(class_):
    constructors = [member for member in class_.body if getattr(member, "name", "") == "__init__"]
    return any(parameters_of(constructor, True)[1] > 0 for constructor in constructors)


def functions_in(statements, classes):
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):
            names, least = parameters_of(statement, bool(classes))
            yield {"name": statement.name, "classes": classes, "parameters": names, "least_arguments": least}
        elif isinstance(statement, ast.ClassDef) and not needs_arguments(statement):
            yield from functions_in(statement.body, classes + [statement.name])


warnings.simplefilter("ignore")
with open(sys.argv[1], encoding="utf-8") as file:
    text = file.read()
try:
    compile(text, "student_code.py", "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))

print(json.dumps(list(functions_in(ast.parse(text).body, []))))
