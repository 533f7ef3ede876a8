"""Reads [[listing, grid], ...] as JSON, runs each under a tracer, and prints what its steps did."""

import json
import sys


def trace(listing, grid):
    steps, left_in_wave = [], 0
    lines = listing.split("\n")

    def watch(frame, event, _):
        nonlocal left_in_wave
        name, own, caller = frame.f_code.co_name, frame.f_locals, frame.f_back
        if name == "union" and event == "call":
            outer = {key: value for key, value in caller.f_locals.items() if key in ("i", "j", "t")}
            steps.append({"line": caller.f_lineno, "ran": [], "walks": [], "variables": outer})
        if name == "union" and event == "return":
            shown = ("a", "b", "child", "root", "count")
            steps[-1]["variables"].update({key: own[key] for key in shown if key in own})
            steps[-1].update(parent=list(own["parent"]), over=True)
        if name in ("union", "find") and steps and "over" not in steps[-1]:
            steps[-1]["ran"].append(frame.f_lineno)
            if name == "find":
                if event == "call" and caller.f_code.co_name == "union":
                    steps[-1]["walks"].append([])
                if own["x"] not in steps[-1]["walks"][-1]:
                    steps[-1]["walks"][-1].append(own["x"])
        # A recursive fill's step is a call that marks its pixel.
        if event == "line" and "queue" not in listing and "seen[y][x] = True" in lines[frame.f_lineno - 1]:
            stack, outer = [], frame
            while outer.f_code.co_name == "visit":
                stack.insert(0, [outer.f_locals["y"], outer.f_locals["x"]])
                outer = outer.f_back
            variables = {"y": own["y"], "x": own["x"], "count": outer.f_locals["count"]}
            steps.append({"waiting": stack, "line": caller.f_lineno, "variables": variables})
        # A fill's step ends when all that was in the queue has come off it.
        if event == "line" and "popleft" in lines[frame.f_lineno - 1]:
            if not left_in_wave:
                left_in_wave = len(own["queue"])
                variables = {key: own[key] for key in ("i", "j", "count")}
                steps.append({"waiting": list(own["queue"]), "variables": variables})
            left_in_wave -= 1
        return watch

    scope = {}
    exec(listing, scope)
    sys.settrace(watch)
    scope["Solution"]().regionsBySlashes(grid)
    sys.settrace(None)
    return steps


print(json.dumps([trace(*case) for case in json.load(sys.stdin)]))
