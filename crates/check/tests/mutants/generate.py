"""Changes one token of a C listing at a time, runs each such program, and prints what it wrote.

usage: generate.py LISTING WORK_FOLDER ORDER...

Each line of output is JSON: the change, the order, and the board after each step, with 0 for an empty cell.
A program that crashes or does not end prints no square, and so is left out.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

SLIPS = {
    "+": ["-"], "-": ["+"], "*": ["+"], "/": ["%"], "%": ["/"], "++": ["--"], "--": ["++"], "+=": ["-="],
    "<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"], "==": ["!=", ">"], "!=": ["=="],
    "&&": ["||"], "||": ["&&"], "!": [""],
}  # fmt: skip
LOOK_ALIKES = [("row", "col"), ("r", "c"), ("i", "j"), ("n", "m"), ("top", "left")]
TOKEN = re.compile(r"\w+|[-+=!<>]=|\+\+|--|&&|\|\||\S")


def slips(token: str, names: set[str]) -> list[str]:
    if token.isdigit():
        return [f"({int(token) + 1})", f"({int(token) - 1})"]
    for pair in LOOK_ALIKES:
        if token in pair:
            return [name for name in pair if name != token and name in names]
    return SLIPS.get(token, [])


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each changed line after its number, with the whole source that has it. Only names that are in scope are put in."""
    lines = source.split("\n")
    declared: list[tuple[int, str]] = []
    for index, line in enumerate(lines):
        depth = len(line) - len(line.lstrip())
        if line.strip() not in ("", "{"):
            declared = [(at, name) for at, name in declared if at <= depth]
        if depth > 0:
            new = re.findall(r"(?:int|,) (\w+) =", line) if "int " in line else []
            names = {name for _, name in declared}
            for found in TOKEN.finditer(line):
                is_declaration = found[0] in new and line[found.end() :].startswith(" =")
                for slip in [] if is_declaration else slips(found[0], names):
                    changed = line[: found.start()] + slip + line[found.end() :]
                    yield f"{index + 1}: {changed.strip()}", "\n".join([*lines[:index], changed, *lines[index + 1 :]])
            declared += [(depth + ("for (" in line), name) for name in new]
        else:
            declared += [(1, name) for name in re.findall(r"int (\w+)", line)]


def main() -> None:
    listing, folder, orders = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]
    source = listing.read_text(encoding="utf-8").replace("; /* @step */", ", step();")
    source = re.sub(r"/\*.*?\*/", "", source)
    source = "\n".join(line for line in source.split("\n") if line.strip())
    functions = "|".join(re.findall(r"^\w+ (\w+)\(", source, re.MULTILINE))
    changes, sources = zip(*mutants(source), strict=True)
    # Each row is as long as the order, so that a write past its end lands in the next one.
    parts = ["void step(void);", "int row_length;", "#define MAX_N row_length"]
    parts += [re.sub(rf"\b({functions})\(", rf"\1_{index}(", text) for index, text in enumerate(sources)]
    entries = (f'{{"{change}", build_{index}}}' for index, change in enumerate(changes))
    parts.append(f"#define MUTANTS {', '.join(entries)}")
    parts.append(Path(__file__).with_name("runner.c").read_text(encoding="utf-8"))
    program = folder / listing.stem
    subprocess.run(["cc", "-w", "-x", "c", "-", "-o", program], input="\n".join(parts), text=True, check=True)
    subprocess.run([program, *orders], check=True)


if __name__ == "__main__":
    main()
