"""Runs a student's program, and after each line looks at what has changed in its lists."""

import ast
import contextlib
import io
import json
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import FrameType, ModuleType, TracebackType
from typing import Any

PROGRAM = "program.py"
# A program that runs longer, as a search does, goes on without being followed.
MOST_FOLLOWED_LINES = 50_000
LARGEST_SHOWN = 10**15

Rows = list[list[Any]]
# Takes an event as JSON, and returns whether there is room for more.
Report = Callable[[str], bool]


def whole(value: object) -> int | None:
    """The value as a cell can show it."""
    if type(value) is float and value.is_integer():
        value = int(value)
    return value if type(value) is int and abs(value) < LARGEST_SHOWN else None


def is_row(value: object) -> bool:
    return type(value) is list and (not value or value[0] is None or type(value[0]) in (int, float))


def is_grid(value: object) -> bool:
    return type(value) is list and bool(value) and is_row(value[0])


def is_array(value: Any) -> bool:
    """Whether it is a small array of NumPy's, and not one row of another."""
    if type(value).__name__ != "ndarray":
        return False
    return bool(value.size <= 10_000 and (value.ndim == 2 or (value.ndim == 1 and value.base is None)))


def is_inside(items: list[Any], index: int) -> bool:
    return -len(items) <= index < len(items)


def names_in(node: ast.AST) -> list[str]:
    return [inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)]


def indices_of(node: ast.expr) -> tuple[ast.expr, list[ast.expr]]:
    """`a[i][j]` or `a[i, j]` as `a` and `[i, j]`."""
    if not isinstance(node, ast.Subscript):
        return node, []
    root, indices = indices_of(node.value)
    return root, [*indices, *(node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice])]


def evaluate(node: ast.expr, frame: FrameType) -> Any:
    """None for what fails, or might change something."""
    for inner in ast.walk(node):
        if isinstance(inner, ast.NamedExpr) or (isinstance(inner, ast.Call) and ast.unparse(inner.func) not in ("int", "len")):
            return None
    try:
        return eval(compile(ast.Expression(node), "<index>", "eval"), frame.f_globals, dict(frame.f_locals))
    except Exception:  # noqa: BLE001 -- a student's expression may raise anything
        return None


@dataclass
class Seen:
    """A list, held so that its id is not used again, and its rows when it was last looked at."""

    holder: Any
    items: list[Any]
    rows: Rows = field(default_factory=list)


@dataclass
class Call:
    line: int
    variables: dict[str, dict[str, Any]] = field(default_factory=dict)
    has_begun: bool = False


class Recorder:
    def __init__(self, tree: ast.Module, limits: dict[str, int], report: Report) -> None:
        self.limits = limits
        self.report = report
        self.deadline = time.monotonic() + limits["followedSeconds"]
        self.lines_run = 0
        self.calls: dict[FrameType, Call] = {}
        self.seen: dict[tuple[int, bool], Seen] = {}
        self.subscripts = [node for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
        assignments = (node for node in ast.walk(tree) if isinstance(node, ast.Assign))
        self.writes = {node.lineno: node for node in assignments if isinstance(node.targets[0], ast.Subscript)}
        self.is_following = True
        self.deepest = 0

    def tell(self, **event: Any) -> None:
        if self.is_following and not self.report(json.dumps(event)):
            self.is_following = False
            sys.settrace(None)

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != PROGRAM:
            return None
        # What the caller's line has done so far must not count as this function's.
        if event == "call" and frame.f_back in self.calls:
            self.look(frame.f_back, self.calls[frame.f_back])
        call = self.calls.setdefault(frame, Call(frame.f_lineno))
        self.look(frame, call)
        call.line = frame.f_lineno
        self.deepest = max(self.deepest, len(self.calls))
        if event == "return":
            del self.calls[frame]
        if self.lines_run > MOST_FOLLOWED_LINES or time.monotonic() > self.deadline:
            self.tell(kind="cut")
        return self.trace if self.is_following else None

    def look(self, frame: FrameType, call: Call) -> None:
        """Reports what the line that has just run did to the lists, with the variables as it found them."""
        self.lines_run += 1
        visible = {**frame.f_globals, **frame.f_locals}
        for name, holder in self.lists(visible):
            self.compare(name, holder, call)
        for name, value in visible.items():
            known = call.variables.get(name)
            if type(value) is int and whole(value) is not None and name != "_" and (not known or known["value"] != value):
                line = call.line if call.has_begun and name in frame.f_locals else None
                before = known and known["value"]
                call.variables[name] = {"name": name, "value": value, "before": before, "line": line, "age": self.lines_run}
        call.has_begun = True

    def lists(self, visible: dict[str, Any]) -> Iterator[tuple[str, Any]]:
        for name, value in visible.items():
            if type(value) is list or is_array(value):
                yield name, value
            elif type(value).__module__ == "__main__":
                fields = getattr(value, "__dict__", {}).items()
                yield from ((f"{name}.{inner}", items) for inner, items in fields if type(items) is list or is_array(items))

    def compare(self, name: str, holder: Any, call: Call) -> None:
        items = holder if type(holder) is list else holder.tolist()
        side, has_rows = self.limits["side"], is_grid(items)
        key = (id(holder), has_rows)
        if key not in self.seen:
            is_known_row = any(row is items for seen in self.seen.values() for row in seen.items[:side])
            if not items or is_known_row or not (has_rows or is_row(items)) or len(self.seen) >= self.limits["arrays"]:
                return
            self.seen[key] = Seen(holder, items)
        seen = self.seen[key]
        # One cell past the largest board tells that the square is too large.
        if has_rows:
            rows = [row[: side + 1] if type(row) is list else [] for row in items[: side + 1]]
        else:
            rows = [items[: side * side + 1]]
        if rows == seen.rows:
            return
        entries = []
        for index, row in enumerate(rows):
            old = seen.rows[index] if index < len(seen.rows) else []
            changed = (col for col, value in enumerate(row) if col >= len(old) or value != old[col])
            if row != old:
                entries += [{"row": index if has_rows else None, "col": col, "value": whole(row[col])} for col in changed]
        seen.rows = rows
        if entries:
            touched = {entry["row"] for entry in entries if has_rows}
            is_shared = len({id(items[index]) for index in touched if index is not None}) < len(touched)
            kind = "shared" if is_shared else "write"
            self.tell(kind=kind, list=str(key), name=name, entries=entries, moment=self.moment(call))

    def moment(self, call: Call, node: ast.expr | None = None) -> dict[str, Any]:
        write = self.writes.get(call.line)
        _, indices = indices_of(node or (write.targets[0] if write else ast.Constant(0)))
        parts = {"row": indices[-2:-1], "col": indices[-1:], "value": [write.value] if write else []}
        sources = {part: [name for node in nodes for name in names_in(node)] for part, nodes in parts.items()}
        return {"line": call.line, "variables": list(call.variables.values()), "sources": sources}

    def tell_missed_cell(self, frame: FrameType, line: int, call: Call) -> None:
        """Finds the subscript that has raised an IndexError, if it can be worked out again."""
        write = self.writes.get(line)
        # The right of an assignment is worked out first.
        for node in sorted(self.subscripts, key=lambda node: isinstance(node.ctx, ast.Store)):
            root, index_nodes = indices_of(node)
            if node.lineno != line or len(index_nodes) > 2:
                continue
            items, indices = evaluate(root, frame), [evaluate(index, frame) for index in index_nodes]
            if type(items) is not list or any(type(index) is not int or whole(index) is None for index in indices):
                continue
            has_rows = len(indices) == 2
            if has_rows != is_grid(items):
                continue
            row = items[indices[0]] if has_rows and is_inside(items, indices[0]) else [] if has_rows else items
            if type(row) is not list or is_inside(row, indices[-1]):
                continue
            value = whole(evaluate(write.value, frame)) if write and write.targets[0] is node else None
            entry = {"row": indices[0] if has_rows else None, "col": indices[-1], "value": value}
            kind = "write" if isinstance(node.ctx, ast.Store) else "read"
            event = {"kind": kind, "list": str((id(items), has_rows)), "name": ast.unparse(root), "entries": [entry]}
            self.tell(**event, isOutside=True, moment=self.moment(call, node))
            return


def place_of(error: BaseException) -> TracebackType | None:
    """The innermost call that is in the program. One that was too deep never began."""
    places, traceback = [], error.__traceback__
    while traceback:
        if traceback.tb_frame.f_code.co_filename == PROGRAM:
            places.append(traceback)
        traceback = traceback.tb_next
    if isinstance(error, RecursionError) and len(places) > 1:
        places.pop()
    return places[-1] if places else None


def execute(tree: ast.Module, recorder: Recorder, on_end: Callable[[], None]) -> dict[str, Any]:
    calls: dict[FrameType, Call] = {}

    def trace(frame: FrameType, event: str, argument: Any) -> Any:
        # By the time an exception is caught here, its frames have returned.
        if event == "exception" and frame in recorder.calls:
            calls[frame] = recorder.calls[frame]
        return recorder.trace(frame, event, argument) and trace

    code, depth = compile(tree, PROGRAM, "exec"), sys.getrecursionlimit()
    try:
        try:
            sys.settrace(trace)
            exec(code, vars(sys.modules["__main__"]))  # noqa: S102
        finally:
            on_end()
            sys.settrace(None)
            sys.setrecursionlimit(depth * 3)
    except SystemExit:
        pass
    except BaseException as error:  # noqa: BLE001 -- whatever a program raises is its finding
        place = place_of(error)
        if isinstance(error, MemoryError):
            return {"kind": "memory", "line": place and place.tb_lineno}
        if place and isinstance(error, IndexError) and place.tb_frame in calls:
            recorder.tell_missed_cell(place.tb_frame, place.tb_lineno, calls[place.tb_frame])
        return {"kind": "exception", "line": place and place.tb_lineno, "name": type(error).__name__, "text": str(error)[:300]}
    return {"kind": "finished"}


def flush_streams() -> None:
    """Writes out what the program's streams still hold, as Python does when it exits."""
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, *vars(sys.modules["__main__"]).values()):
        with contextlib.suppress(Exception):
            if isinstance(stream, io.IOBase):
                stream.flush()


def record(source: str, words: str, limits: str, report: Report, on_end: Callable[[], None]) -> str:
    """Returns the ending, as JSON. `words` are the program's arguments."""
    try:
        tree = ast.parse(source, PROGRAM)
        compile(tree, PROGRAM, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return json.dumps({"kind": "compile-error", "line": getattr(error, "lineno", None), "text": text})
    recorder = Recorder(tree, json.loads(limits), report)
    sys.argv = [PROGRAM, *json.loads(words)]
    sys.modules["__main__"] = ModuleType("__main__")
    sys.modules["__main__"].__file__ = PROGRAM
    # Programs use these to pause, and a thread only to get a deeper stack.
    os.system = time.sleep = threading.stack_size = threading.Thread.join = lambda *_: 0  # type: ignore[assignment, method-assign]
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    ending = execute(tree, recorder, on_end)
    flush_streams()
    return json.dumps({**ending, "deepest": recorder.deepest})
