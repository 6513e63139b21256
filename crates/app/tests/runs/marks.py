"""Prints programs as JSON, each with the mark that gcc or g++ with the sanitizers, or CPython, gives it."""

import json
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ORDERS = [3, 5, 7]

PYTHON = """a = [[0] * n for _ in range(n)]
i, j = 0, n // 2
for k in range(1, n * n + 1):
    a[i][j] = k
    i, j = ((i + 1) % n, j) if k % n == 0 else ((i - 1) % n, (j + 1) % n)
"""
READ = "n = int(input())\n"
PRINT = "for row in a:\n    print(*row)\n"

C = """#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n;
    scanf("%d", &n);
    int **a = malloc(n * sizeof(int *));
    for (int i = 0; i < n; i++) a[i] = calloc(n, sizeof(int));
    for (int k = 1, i = 0, j = n / 2; k <= n * n; k++) {
        a[i][j] = k;
        if (k % n == 0) i++;
        else i = (i + n - 1) % n, j = (j + 1) % n;
    }
    /* between */
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%d ", a[i][j]);
        printf("\\n");
    }
    return 0;
}
"""
CPP = C.replace("malloc", "(int **)malloc").replace("calloc", "(int *)calloc")

OWN = {
    "echo.py": "print(input())\n",
    "maths.py": "import maths\n" + READ + PYTHON + PRINT,
    "descriptor.py": "n = int(open(0).read())\n" + PYTHON + PRINT,
    "bytes.py": "import sys\nn = int(sys.stdin.buffer.readline())\n"
    + PYTHON
    + "for row in a:\n    sys.stdout.buffer.write((' '.join(map(str, row)) + '\\n').encode())\n",
    "argument.py": "import sys\nn = int(sys.argv[1])\n" + PYTHON + PRINT,
    "notes-on-stderr.py": "import sys\n" + READ + PYTHON + PRINT + "print(1, 2, 3, file=sys.stderr)\n",
    "exits.py": READ + PYTHON + PRINT + "exit()\n",
    "fails-at-the-end.py": READ + PYTHON + PRINT + "print(total)\n",
    "always-five.py": READ + "n = 5\n" + PYTHON + PRINT,
    "one-short.py": READ + PYTHON.replace("n * n + 1", "n * n") + PRINT,
    "recurses.py": READ + "def walk(k):\n    walk(k + 1)\nwalk(1)\n",
    "two-right.py": READ + PYTHON + PRINT + "print()\na.reverse()\n" + PRINT,
    "first-wrong.py": READ + PYTHON + "for row in a:\n    print(*sorted(row))\nprint()\n" + PRINT,
    "plain.c": C,
    "frees.c": C.replace("return 0;", "for (int i = 0; i < n; i++) free(a[i]);\n    free(a);\n    return 0;"),
    "freed.c": C.replace("/* between */", "free(a[0]);"),
    "four-bytes.c": C.replace("sizeof(int *)", "4"),
    "one-past.c": C.replace("/* between */", "a[n - 1][n] = 0;"),
    "stdlib-missing.cpp": CPP.replace("#include <stdlib.h>\n", ""),
    "iomanip-missing.cpp": "#include <iostream>\n" + CPP.replace("/* between */", "std::cout << std::setw(1);"),
    "vector-missing.cpp": "#include <iostream>\n" + CPP.replace("/* between */", "std::vector<int> unused;"),
    "every-header.cpp": "#include <bits/stdc++.h>\n" + CPP.replace("/* between */", "std::vector<int> unused;"),
}


def is_right(output, n):
    """Whether its lines of n numbers make magic squares of 1 to n², and nothing else."""
    numbers = [int(word) for word in re.findall(r"-?\d+", "\n".join(rows_in(output, n)))]
    squares = [numbers[at : at + n * n] for at in range(0, len(numbers), n * n)]
    return bool(squares) and all(is_magic(square, n) for square in squares)


def rows_in(output, n):
    return [line for line in output.splitlines() if len(re.findall(r"\d+", line)) == n]


def is_magic(square, n):
    lines = [square[i * n : i * n + n] for i in range(n)] + [square[i::n] for i in range(n)]
    lines += [square[:: n + 1], square[n - 1 : -1 : n - 1]]
    return sorted(square) == list(range(1, n * n + 1)) and len({sum(line) for line in lines}) == 1


def native_mark(program):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, program["name"])
        path.write_text(program["source"], encoding="utf-8")
        command = [sys.executable, path]
        if path.suffix != ".py":
            command = [path.with_suffix("")]
            compiler = "gcc" if path.suffix == ".c" else "g++"
            flags = ["-fsanitize=address,undefined", "-fno-sanitize-recover", "-o", *command]
            if subprocess.run([compiler, path, *flags], capture_output=True, check=False).returncode:
                return "wrong"
        for n in ORDERS:
            options = {"capture_output": True, "text": True, "env": {"ASAN_OPTIONS": "detect_leaks=0"}, "timeout": 60}
            run = subprocess.run([*command, str(n)], input=f"{n}\n", check=False, **options)
            if run.returncode or not is_right(run.stdout, n):
                return "wrong"
        return "right"


def with_native_mark(program):
    # The tests have no native NumPy, and a native run cannot say "not run".
    is_comparable = "numpy" not in program["source"] and program.get("result") != "not-run"
    return {**program, "native": native_mark(program) if is_comparable else None}


shared = json.loads((Path(__file__).parents[4] / "tests/data/marks.json").read_text(encoding="utf-8"))
programs = shared["class"]["files"] + [{"name": name, "source": source} for name, source in OWN.items()]
with ThreadPoolExecutor(2) as pool:
    print(json.dumps(list(pool.map(with_native_mark, programs))))
