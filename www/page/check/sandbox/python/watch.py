"""Runs a solution on one board, slowly, to see what it prints, where it sticks and what it holds."""

import ast
import io
import json
import sys
import time
from contextlib import redirect_stderr, redirect_stdout

from captured_arrays import find_arrays
from solve import FILE, NAMES, answer, own_frames, stuck_line

# The clock starts only after this many lines, so that a stall does not put the blame on an ordinary one.
ORDINARY_EVENTS = 10_000


class Output(io.TextIOBase):
    """Keeps the start of what is printed, and one character more than `room` if there is more."""

    def __init__(self, room):
        self.text, self.room = "", room

    def write(self, text):
        if len(self.text) <= self.room:
            self.text = (self.text + text)[: self.room + 1]
        return len(text)


class TimeUp(BaseException):
    pass


def statement_ends(source):
    """For each line of the solution's function, the last line of the outermost statement that holds it."""
    ends = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and node.name in NAMES:
            for statement in node.body:
                lines = range(statement.lineno, statement.end_lineno + 1)
                ends.update(dict.fromkeys(lines, statement.end_lineno))
    return ends


class Watcher:
    """Traces one call, and copies its arrays after each statement of the solution's function."""

    def __init__(self, source, seconds, max_values):
        self.source, self.seconds, self.max_values = source, seconds, max_values
        self.answer = ""
        self.events, self.started = 0, None
        self.frames_halfway, self.stuck_line = None, 0
        self.function, self.ends, self.statement_end = None, {}, None
        self.stages = {}

    def say(self, text):
        self.answer += text

    def trace(self, frame, event, _):
        if frame.f_code.co_filename != FILE:
            return None
        # The file may call its own function as it loads, before the harness says that it has started.
        if not self.function and ">" in self.answer and frame.f_code.co_name in NAMES:
            self.function, self.ends = frame, statement_ends(self.source)
        if frame is self.function:
            self.follow(frame, event)
        self.keep_time(frame)
        return self.trace

    def follow(self, frame, event):
        end = None if event == "return" else self.ends.get(frame.f_lineno)
        if self.statement_end and end != self.statement_end:
            for name, rows in find_arrays([frame.f_locals, frame.f_globals], self.max_values).items():
                stages = self.stages.setdefault(name, [])
                if not stages or stages[-1]["rows"] != rows:
                    stages.append({"line": self.statement_end, "rows": rows})
        self.statement_end = end

    def keep_time(self, frame):
        self.events += 1
        if self.events < ORDINARY_EVENTS:
            return
        self.started = self.started or time.monotonic()
        spent = time.monotonic() - self.started
        if spent > self.seconds / 2:
            self.frames_halfway = self.frames_halfway or own_frames(frame)
        if spent > self.seconds:
            self.stuck_line = stuck_line(self.frames_halfway, own_frames(frame))
            raise TimeUp


def answer_silently(source, boards, say):
    with redirect_stdout(Output(0)), redirect_stderr(Output(0)):
        answer(source, boards, say)


def watch(source, board, seconds, room, max_values):
    output, watcher = Output(room), Watcher(source, seconds, max_values)
    with redirect_stdout(output), redirect_stderr(output):
        sys.settrace(watcher.trace)
        try:
            answer(source, board, watcher.say)
        finally:
            sys.settrace(None)
    arrays = [{"name": name, "stages": stages} for name, stages in watcher.stages.items()]
    watched = {"answer": watcher.answer, "output": output.text, "stuckLine": watcher.stuck_line}
    return json.dumps({**watched, "arrays": arrays})
