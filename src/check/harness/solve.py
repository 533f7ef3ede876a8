"""Runs a Python solution on boards. src/check/run.rs describes what it reads and writes.

As a program it runs solution.py on boards.txt, and takes FOLDER SECONDS, where the folder is the
solution's own. The page calls `answer` itself.
"""

import os
import re
import sys
import time
import types

FILE = "solution.py"
# Its name as a module. A file beside it may well be called solution.py.
MODULE = "checked_solution"
NAMES = ("regionsBySlashes", "regions_by_slashes")
MODULES = """string re datetime collections heapq bisect copy math random statistics itertools
    functools operator io sys json""".split()
# What a solution on LeetCode has without asking, in the judge's order.
READY = "\n".join(
    [
        *(f"from {name} import *" for name in (*MODULES, "builtins", "typing")),
        f"import os, {', '.join(MODULES)}",
        "xrange = range",
    ]
)
SORTED_CONTAINER = r"(?<!class )\bSorted(List|KeyList|Dict|Set)\b"
# What the judge's Python 3.11 has, and some older ones lack.
NEWER = r"\b(pairwise|cache|bit_count|lcm|Self|strict)\b|^\s*match .*:|\| None|\b(list|dict|set|tuple)\["


class Lacking(Exception):
    """The solution cannot be run here. The argument is the reason, as the checker reads it."""


def run_file(source, folder):
    """Runs the file afresh, and gives its global names."""
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    # As a package, it can say `from .helper import top`.
    module.__package__, module.__path__ = MODULE, [folder]
    module.__file__ = os.path.join(folder, FILE)
    scope = vars(module)
    exec(READY, scope)
    if re.search(SORTED_CONTAINER, source):
        try:
            exec("from sortedcontainers import *", scope)
        except ImportError:
            if not re.search(r"class Sorted", source):
                raise
    sys.setrecursionlimit(100_000)
    try:
        exec(compile(source, FILE, "exec"), scope)
    except SystemExit:
        # The file's own tests have ended, as they do with unittest.main().
        pass
    except (ValueError, IndexError, StopIteration) as error:
        # Its input is empty here, so whatever reads that fails.
        raise Lacking("input") if re.search(r"\bstdin\b|\bopen\(0\)", source) else error
    return scope


def solutions(scope):
    """Each function that could be the solution, as (class or None, name), in the file's order."""

    def owners(names):
        for value in names.values():
            if isinstance(value, type):
                yield value
                if value.__module__ == MODULE and "." not in value.__qualname__:
                    yield from owners(vars(value))

    found = [(None, name) for name in NAMES if callable(scope.get(name))]
    for owner in dict.fromkeys(owners(scope)):
        found += [(owner, name) for name in NAMES if hasattr(owner, name)][:1]

    def line(solution):
        owner, name = solution
        return first_line(getattr(owner, name) if owner else scope[name])

    return sorted(found, key=line)


def first_line(function):
    code = getattr(function, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILE else 0


def load(source, folder=".", say=lambda text: None):
    """Gives the solution as a function of the grid, which makes a new instance each time."""
    # A program that reads its input would fail with a message that misleads.
    if not any(name in source for name in NAMES):
        raise Lacking("function")
    scope = run_file(source, folder)
    found = solutions(scope)
    if not found:
        raise Lacking("function")
    usual = [(owner, name) for owner, name in found if owner and owner.__name__ == "Solution"]
    owner, name = (usual or found)[-1]
    function = getattr(owner, name) if owner else scope[name]
    # A second class of the same name hides the first, so the text is counted too.
    if len(found) > 1 or len(re.findall(rf"^\s*def {name}\b", source, re.MULTILINE)) > 1:
        say(f"={first_line(function)} {owner.__name__ if owner else name}")
    return (lambda grid: getattr(owner(), name)(grid)) if owner else function


def own_frames(frame):
    """The solution's calls that are under way, the innermost first."""
    frames = []
    while frame:
        if frame.f_code.co_filename == FILE:
            frames.append(frame)
        frame = frame.f_back
    return frames


def stuck_line(before, now):
    """The line of the innermost call that has not returned between two looks."""
    before = set(before)
    return next((frame.f_lineno or 0 for frame in now if frame in before), 0)


def place_of(error):
    """The solution's innermost line, and how many calls were under way."""
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == FILE else 0
    trace, depth = error.__traceback__, 0
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace, depth = trace.tb_next, depth + 1
    return line or 0, depth


def needs_newer_python(error, source, line):
    kinds = (SyntaxError, NameError, ImportError, AttributeError, TypeError)
    text = "".join(source.split("\n")[line - 1 : line])
    return sys.version_info < (3, 11) and isinstance(error, kinds) and re.search(NEWER, text)


def fault(error, source):
    line, depth = place_of(error)
    if isinstance(error, Lacking):
        return f"~0 {error}"
    if isinstance(error, ModuleNotFoundError):
        return f"~{line} module {str(error.name).replace(MODULE + '.', '')}"
    if isinstance(error, FileNotFoundError):
        return f"~{line} module {error.filename}"
    if isinstance(error, EOFError):
        return f"~{line} input"
    if needs_newer_python(error, source, line):
        return f"~{line} newer Python 3.11"
    if isinstance(error, SystemExit):
        return f"&{line} exit"
    if isinstance(error, MemoryError):
        return f"%{line} "
    # From 3.12 on, recursion through a built-in ends far sooner than the limit, or the judge, says.
    is_cut_short = isinstance(error, RecursionError) and depth < min(sys.getrecursionlimit() // 5, 10_000)
    message = error.msg if isinstance(error, SyntaxError) else error
    return f"{'^' if is_cut_short else '!'}{line} {type(error).__name__}: {message}".rstrip(": ")


def is_count(value):
    is_number = hasattr(value, "__float__") and not isinstance(value, bool)
    return is_number and value % 1 == 0 and abs(value) < 2**63


def answer(source, boards, say, folder="."):
    try:
        solve = load(source, folder, say)
        say(">")
        spent, clock = 0, time.perf_counter
        for board in boards.split(";"):
            started = clock()
            count = solve(board.split(","))
            spent += clock() - started
            if not is_count(count):
                return say(f"&0 returned {count!r:.60}#end")
            say(f"{int(count)},")
        say(f"@{round(spent * 1e6)}#end")
    except BaseException as error:
        say(fault(error, source) + "#end")


def main(folder, seconds):
    import threading

    out = os.open("answers.txt", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    with open(FILE, encoding="utf-8") as source, open("boards.txt") as batch:
        source, batch = source.read(), batch.read()
    # Its folder takes the place of this one, but last, so that a queue.py there does not hide Python's.
    others = [path for path in sys.path if not os.path.exists(os.path.join(path, "boards.txt"))]
    sys.path[:] = [*others, folder, os.path.abspath("sortedcontainers.whl")]
    sys.argv[1:] = []

    def say(text):
        os.write(out, text.encode(errors="replace"))

    # The main thread's stack is too small for deep recursion, so it keeps the time instead.
    threading.stack_size(255 << 20)
    solver = threading.Thread(target=answer, args=(source, batch, say, folder))
    solver.start()
    written, since, before = -1, 0, []
    while solver.is_alive():
        solver.join(0.1)
        frames = own_frames(sys._current_frames().get(solver.ident))
        if written != os.fstat(out).st_size:
            written, since, before = os.fstat(out).st_size, time.monotonic(), frames
        elif time.monotonic() - since > int(seconds):
            say(f"?{stuck_line(before, frames)} #end")
            break
        before = before or frames
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
