"""Speaks the judge's line protocol for a Python solution: as a program, or called by a page."""
import io
import os
import sys

MOST_BYTES = 512_000_000
# What LeetCode's editor has imported already. Built-in names and modules win over the rest.
MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json""".split()
PRELUDE = "".join(f"from {module} import *\n" for module in [*MODULES, "builtins"])
PRELUDE += f"import {', '.join(MODULES)}"


def make_callable(module):
    """Solutions call both bisect(...) and bisect.bisect_left(...) without an import."""
    call = staticmethod(getattr(module, module.__name__))
    module.__class__ = type("CallableModule", (type(sys),), {"__call__": call})


preloaded = {}
exec(PRELUDE, preloaded)
for name in ("bisect", "copy", "random"):
    make_callable(preloaded[name])

requests, sys.stdin = sys.stdin, io.StringIO()
answers = sys.stdout
answers.reconfigure(line_buffering=True)  # Prints before an endless loop must get out.


def say(*words):
    answers.write(" ".join(" ".join(words).split()) + "\n")


def describe(error, path):
    line = error.lineno if isinstance(error, SyntaxError) else None
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            line = trace.tb_lineno
        trace = trace.tb_next
    place = f" ({os.path.basename(path)}, line {line})" if line else ""
    return f"{type(error).__name__}: {getattr(error, 'msg', error)}{place}"


def read(request):
    *numbers, moves = request.split()
    width, height, _, *cells = map(int, numbers)
    return width, height, [list(cell) for cell in zip(cells[::2], cells[1::2])], moves


class Adapter:
    def __init__(self, SnakeGame, path):
        self.SnakeGame, self.path = SnakeGame, path

    def answer(self, request):
        *arguments, moves = read(request)
        scores = []
        try:
            game = self.SnakeGame(*arguments)
            for move in moves:
                score = game.move(move)
                scores.append(str(score) if type(score) is int else "".join(repr(score).split())[:40])
        except (Exception, SystemExit) as error:
            game = None  # It may hold all the memory there is.
            scores += ["!", describe(error, self.path)]
        say("@scores", *scores)

    def rehearse(self, request, times):
        """Plays a game over and over with nothing else to do, to be timed."""
        width, height, food, moves = read(request)
        for _ in range(times):
            game = self.SnakeGame(width, height, [cell[:] for cell in food])
            for move in moves:
                game.move(move)


def load(source, path):
    """An Adapter, or None once it has said why there is nothing to judge."""
    module = sys.modules["solution"] = type(sys)("solution")
    vars(module).update(preloaded, __file__=path)
    sys.stdout = answers
    try:
        # Code that is copied from a web page has no-break spaces.
        exec(compile(source.replace("\xa0", " "), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        return say("@unusable", "cannot load the solution:", describe(error, path))
    if hasattr(module, "SnakeGame"):
        return Adapter(module.SnakeGame, path)
    return say("@unusable", os.path.basename(path), "defines no class SnakeGame")


def main(path):
    if sys.platform == "linux":  # No other system enforces it.
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        if most == resource.RLIM_INFINITY or most > MOST_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, most))
    sys.path.append(os.path.dirname(path))
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        adapter = load(file.read(), path)
    if adapter:
        for request in requests:
            adapter.answer(request)


if __name__ == "__main__":
    main(sys.argv[1])
