"""Makes the checker's one-token mutants of a C listing, and runs each natively with every cell access logged.

usage: mutants.py LISTING WORK_FOLDER ORDER EVERY

Prints, for every EVERYth mutant that ends, a whole program and the first thing that it does wrong, as a JSON list.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).parents[3] / "check/tests/mutants"))
from generate import mutants

SIDE = 20
MAIN = """
int a[MAX_N][MAX_N];
int main(void) {
    int n;
    scanf("%d", &n);
    build(n, a);
    for (int i = 0; i < n * n; i++) printf("%d%c", a[i / n][i % n], i % n == n - 1 ? '\\n' : ' ');
}
"""
# Takes the place of `a[row][col]`, and prints each write and the first access outside the array.
CELL = """
#include <stdlib.h>
#include <sys/time.h>
int cells[MAX_N][MAX_N], count;
struct Cell {
    int row, col, line;
    bool outside() { return row < 0 || col < 0 || row >= MAX_N || col >= MAX_N; }
    operator int() { if (outside()) { printf("[%d, null, null, null]\\n", line); exit(0); } return cells[row][col]; }
    void operator=(Cell other) { *this = (int)other; }
    void operator=(int number) {
        printf("[%d, %d, %d, %d]\\n", line, row, col, number);
        if (outside()) exit(0);
        if (++count > 5000) abort();
        cells[row][col] = number;
    }
};
"""
# Processor time, so that a busy machine loses no program.
LAUNCH = """
int main(int, char **words) {
    itimerval limit = {{0, 0}, {0, 100000}};
    setitimer(ITIMER_VIRTUAL, &limit, 0);
    builds[atoi(words[1])](atoi(words[2]), cells);
}
"""


def writes_of(sources, program, order):
    """What each source writes, or None if it crashes or does not end. One run of the compiler takes them all."""
    parts = [f"#include <stdio.h>\n#define MAX_N {SIDE}\n{CELL}"]
    for index, source in enumerate(sources):
        logged = re.sub(r"(?<!int )\ba\[([^]]*)\]\[([^]]*)\]", r"(Cell{\1, \2, __LINE__})", source)
        parts.append(f"namespace m{index} {{\n#line 1\n{logged}\n}}")
    builds = ", ".join(f"m{index}::build" for index in range(len(sources)))
    parts.append(f"decltype(&m0::build) builds[] = {{{builds}}};{LAUNCH}")
    subprocess.run(["c++", "-w", "-x", "c++", "-", "-o", program], input="\n".join(parts), text=True, check=True)
    for index in range(len(sources)):
        ran = subprocess.run([program, str(index), str(order)], capture_output=True, text=True, check=False)
        yield [json.loads(line) for line in ran.stdout.splitlines()] if ran.returncode == 0 else None


def is_magic(writes, order):
    cells = {(row, col): number for _, row, col, number in writes}
    rows = [[cells.get((row, col), 0) for col in range(order)] for row in range(order)]
    lines = [*rows, *zip(*rows), [rows[i][i] for i in range(order)], [rows[i][-1 - i] for i in range(order)]]
    return len({sum(line) for line in lines}) == 1 and len({number for row in rows for number in row}) == order**2


def first_fault(writes, right, order):
    """The first write that the listing never makes, or an access outside the array. There is no line where writes are only missing."""
    is_outside = bool(writes) and not all(index is not None and 0 <= index < SIDE for index in writes[-1][1:3])
    if not is_outside and is_magic(writes, order):
        return {"is_right": True}
    wrong = (write for write in writes if write[1:] not in [wanted[1:] for wanted in right])
    line, _, _, number = next(wrong, [None] * 4)
    return {"is_right": False, "line": line, "number": number or None}


def main():
    listing, folder, order, every = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4])
    source = re.sub(r"/\*.*?\*/", "", listing.read_text(encoding="utf-8"))
    # The two empty lines stand where the whole program has its header.
    source = "\n\n" + "\n".join(line for line in source.split("\n") if line.strip())
    taken = list(mutants(source))[::every]
    right, *others = writes_of([source, *(mutant for _, mutant in taken)], folder / f"logged-{listing.stem}", order)
    found = []
    for (change, mutant), writes in zip(taken, others, strict=True):
        if writes is not None:
            whole = f"#include <stdio.h>\n#define MAX_N {SIDE}{mutant[1:]}{MAIN}"
            found.append({"change": change, "source": whole, **first_fault(writes, right, order)})
    print(json.dumps(found))


if __name__ == "__main__":
    main()
