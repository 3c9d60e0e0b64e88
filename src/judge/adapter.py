"""Speaks the judge's line protocol for the Python solution in the file sys.argv[1]."""
import sys

del sys.path[0]  # A learner's own queue.py or typing.py must not stand in for the library's.

import bisect
import io
import os

PATH = sys.argv[1]
NAME = os.path.basename(PATH)
# What LeetCode's editor has imported already.
PRELUDE = "".join(
    f"from {module} import *\nimport {module}\n"
    for module in ("typing", "collections", "itertools", "functools", "heapq", "bisect", "math")
) + "import sys\ndel pow  # math's is not the built-in one\n"


class CallableBisect(type(sys)):
    """Solutions call both bisect(...) and bisect.bisect_left(...) without an import."""

    __call__ = staticmethod(bisect.bisect)


bisect.__class__ = CallableBisect

requests, sys.stdin = sys.stdin, io.StringIO()
answers = sys.stdout
answers.reconfigure(line_buffering=True)  # Prints before an endless loop must get out.


def say(*words):
    answers.write(" ".join(" ".join(words).split()) + "\n")


def describe(error):
    line = error.lineno if isinstance(error, SyntaxError) else None
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == PATH:
            line = trace.tb_lineno
        trace = trace.tb_next
    place = f" ({NAME}, line {line})" if line else ""
    return f"{type(error).__name__}: {getattr(error, 'msg', error)}{place}"


def load():
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = PATH
    exec(PRELUDE, vars(module))
    sys.path.append(os.path.dirname(PATH))
    try:
        with open(PATH, "rb") as file:
            exec(compile(file.read(), PATH, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        return say("@unusable", "cannot load the solution:", describe(error))
    return getattr(module, "SnakeGame", None) or say("@unusable", NAME, "defines no class SnakeGame")


def play(SnakeGame, request):
    *numbers, moves = request.split()
    width, height, _, *cells = map(int, numbers)
    scores = []
    try:
        game = SnakeGame(width, height, [list(cell) for cell in zip(cells[::2], cells[1::2])])
        for move in moves:
            score = game.move(move)
            scores.append(str(score) if type(score) is int else "".join(repr(score).split())[:40])
    except (Exception, SystemExit) as error:
        scores += ["!", describe(error)]
    say("@scores", *scores)


solution = load()
if solution:
    for request in requests:
        play(solution, request)
