// Prints programs as students write them, beyond tests/data/programs.json. Each expected line is the one marked "here".

const WALK = (cell) => `int i = 0, j = n / 2;
  for (int k = 1; k <= n * n; k++) {
    ${cell} = k;
    if (k % n == 0) i++; else { i = (i + n - 1) % n; j = (j + 1) % n; }
  }`;
const PRINT = (cell) =>
  `for (int i = 0; i < n; i++) { for (int j = 0; j < n; j++) printf("%4d", (int)${cell}); printf("\\n"); }`;
const C = (declaration, cell = "a[i][j]", { before = "", walk = WALK(cell), print = PRINT(cell) } = {}) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n${before}\nint main() {\n  int n;\n  scanf("%d", &n);\n  ${declaration}\n  ${walk}\n  ${print}\n}\n`;
const CPP = (...parts) => `#include <bits/stdc++.h>\nusing namespace std;\n${C(...parts)}`;
const ROWS =
  "int **a = (int **)malloc(n * sizeof(int *)); for (int r = 0; r < n; r++) a[r] = (int *)calloc(n, sizeof(int));";
const UNWRAPPED = (cell) => ({ walk: WALK(cell).replace("(i + n - 1) % n", "i - 1").replace("= k;", "= k; // here") });
const MIRROR = (swap) => `for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) a[i][j] = i * n + j + 1;
  for (int i = 0; i < n / 2; i++) for (int j = 0; j < n; j++)
    if (i % 4 == j % 4 || i % 4 + j % 4 == 3) ${swap};`;
const PYTHON = (declaration, cell = "a[i][j]", rows = "a") => `n = int(input("n? "))
${declaration}
i, j = 0, n // 2
for k in range(1, n * n + 1):
    ${cell} = k
    if k % n == 0:
        i += 1
    else:
        i, j = (i - 1) % n, (j + 1) % n
for row in ${rows}:
    print(*row)
`;
const GRID = "a = [[0] * n for _ in range(n)]";

/** These build the Siamese square of order 5, a write at a time. */
const WALKS = {
  "variable-length.c": C("int a[n][n]; memset(a, 0, sizeof a);"),
  "rows.c": C(ROWS),
  "one-block.c": C(
    "int **a = malloc(n * sizeof *a), *all = malloc(n * n * sizeof *all); for (int r = 0; r < n; r++) a[r] = all + r * n;",
  ),
  "row-pointer.c": C("int (*a)[n] = malloc(n * sizeof *a);"),
  "pointer-sums.c": C("int *a = calloc(n * n, sizeof(int));", "*(a + i * n + j)"),
  "long.c": C("static long long a[100][100];"),
  "struct.c": C("struct Square s = {0};", "s.cells[i][j]", {
    before: "struct Square { int order; int cells[9][9]; };",
  }),
  "huge-clear.c": C(
    "static int a[200][200]; for (int r = 0; r < 200; r++) for (int c = 0; c < 200; c++) a[r][c] = -1;",
  ),
  "function.c": C("int b[15][15];", "b[i][j]", {
    before: `void fill(int a[][15], int n) { ${WALK("a[i][j]")} }`,
    walk: "fill(b, n);",
  }),
  "until-the-end.c": C("int a[9][9];").replace('scanf("%d", &n);', 'while (scanf("%d", &n) != EOF) {').concat("}"),
  "no-headers.c": `main() { int n = 5, a[5][5]; ${WALK("a[i][j]")} ${PRINT("a[i][j]")} getch(); }\x1a`,
  "new.cpp": CPP("int **a = new int *[n]; for (int r = 0; r < n; r++) a[r] = new int[n]();"),
  "flat-vector.cpp": CPP("vector<int> a(n * n);", "a.at(i * n + j)"),
  "array.cpp": CPP("array<array<int, 9>, 9> a{};"),
  "class.cpp": CPP("Magic m(n);", "m.a[i][j]", {
    before: `class Magic { public: vector<vector<int>> a; int n; Magic(int n) : a(n, vector<int>(n)), n(n) {} void fill() { ${WALK("a[i][j]")} } };`,
    walk: "m.fill();",
  }),
  "void-main.cpp": `#include <conio.h>\n#include <windows.h>\n${C("int a[9][9];").replace("int main", "void main").replace(/}\n$/, 'system("pause"); Sleep(9); _getch(); return; }')}`,
  "cleared-vla.cpp": CPP("int a[n][n] = {0};"),
  "contest.c": C('static int a[40][40]; freopen("magic.out", "w", stdout);'),
  "working.py": PYTHON(GRID).replace("    if k %", '    print("\\n".join(map(str, a)), end="\\n\\n")\n    if k %'),
  "flat.py": PYTHON("a = [0] * (n * n)", "a[i * n + j]", "(a[r * n:r * n + n] for r in range(n))"),
  "appended.py": PYTHON(
    "a = []\nfor _ in range(n):\n    row = []\n    for _ in range(n):\n        row.append(None)\n    a.append(row)",
  ),
  "from-one.py": PYTHON("a = [[0] * (n + 1) for _ in range(n + 1)]", "a[i + 1][j + 1]", "[r[1:] for r in a[1:]]"),
  "object.py": PYTHON(
    "class Square:\n    def __init__(self):\n        self.rows = [[0] * n for _ in range(n)]\ns = Square()",
    "s.rows[i][j]",
    "s.rows",
  ),
  "pause.py": `import os\n${PYTHON(GRID)}os.system("pause")\ninput("Press Enter")\n`,
};

/** These count to 16, and swap four pairs. */
const SWAPS = {
  "pointers.c": C("int a[8][8];", "a[i][j]", {
    before: "void swap(int *x, int *y) { int t = *x; *x = *y; *y = t; }",
    walk: MIRROR("swap(&a[i][j], &a[n - 1 - i][n - 1 - j]) /* here */"),
  }),
  "library.cpp": CPP("vector<vector<int>> a(n, vector<int>(n));", "a[i][j]", {
    walk: MIRROR("swap(a[i][j], a[n - 1 - i][n - 1 - j]) /* here */"),
  }),
  "tuple.py": `n = 4\n${GRID}\nfor k in range(16):\n    a[k // 4][k % 4] = k + 1
for i, j in (0, 0), (0, 3), (1, 1), (1, 2):\n    a[i][j], a[3 - i][3 - j] = a[3 - i][3 - j], a[i][j]  # here\nfor row in a:\n    print(row)\n`,
};

/** The source, the finding's kind, a part of its text, and the input if that is not 5. */
const FINDINGS = {
  "row-outside.c": [C(ROWS, "a[i][j]", UNWRAPPED("a[i][j]")), "out-of-bounds", "writes 2 to a[−1][3], outside"],
  "vla-outside.c": [
    C("int a[n][n];", "a[i][j]", UNWRAPPED("a[i][j]")),
    "out-of-bounds",
    "puts it in a[4][3]. i became −1",
  ],
  "vector-outside.cpp": [
    CPP("vector<vector<int>> a(n, vector<int>(n));", "a[i][j]", UNWRAPPED("a[i][j]")),
    "out-of-bounds",
    "writes 2 to a[−1][3]",
  ],
  "past-a-row.c": [
    C("int a[5][5];", "a[i][j]", { print: PRINT("a[0][i * n + j]") + " // here" }),
    "out-of-bounds",
    "reads a[0][5]",
  ],
  "too-small.c": [
    C("int a[4][4];", "a[i][j]", { walk: WALK("a[i][j]").replace("= k;", "= k; // here") }),
    "out-of-bounds",
    "room for 16 numbers",
  ],
  "past-the-square.c": [
    C("static int a[50][50];", "a[i][j]", {
      walk: WALK("a[i][j]").replace("(j + 1) % n", "j + 1").replace("= k;", "= k; // here"),
    }),
    "wrong-write",
    "writes 4 to a[2][5]",
  ],
  "one-short.c": [
    C("static int a[9][9];").replace("k <= n * n; k++) {", "k < n * n; k++) { // here"),
    "wrong-write",
    "ends with a[4][2] still empty",
  ],
  "misprinted.c": [C("int a[9][9];", "a[i][j]", { print: PRINT("a[i][i]") }), "none", "the output is not magic"],
  "prints-too-much.c": [
    C("static int a[9][9];", "a[i][j]", { print: PRINT("a[i][j]").replaceAll("< n", "<= n") }),
    "none",
    "Wrongly printed",
  ],
  "even-walk.c": [C("static int a[9][9];"), "wrong-write", "only for odd orders", "4"],
  "second-order.c": [
    C("static int a[9][9]; for (n = 3; n < 6; n++) { memset(a, 0, sizeof a);").concat("}"),
    "wrong-write",
    "and 4 is even",
  ],
  "sum-in-subscript.c": [
    C("static int a[9][9]; int r = 0;\n if (a[r - 1][0]) n++; // here"),
    "out-of-bounds",
    "reads a[−1][0], outside the array.$",
  ],
  "returned.cpp": [
    CPP("f(n);", "0", {
      before: "vector<vector<int>> f(int n) { vector<vector<int>> sq(n); sq[0][2] = 1; return sq; } // here",
      walk: "",
    }),
    "out-of-bounds",
    "to sq[0][2]",
  ],
  "cast-index.py": [
    PYTHON(GRID, "a[int(i)][int(j)]").replace("(j + 1) % n", "j + 1").replace("= k\n", "= k  # here\n"),
    "exception",
    "writes 4 to a[2][5]",
  ],
  "from-zero.c": [
    C("int a[9][9];", "a[i][j]", { walk: WALK("a[i][j]").replace("= k;", "= k - 1;"), print: PRINT("a[i][j] + 1") }),
    "none",
    "The output is magic",
  ],
  "formula.c": [
    C("", "", { walk: "", print: PRINT("(n * ((i + j + 1 + n / 2) % n) + (i + 2 * j + 1) % n + 1)") }),
    "none",
    "The output is magic",
  ],
  "large.c": [C("static int a[99][99];"), "none", "up to order 32", "41"],
  "unset-variable.c": [
    C("int a[9][9];").replace("int i = 0, j", "int i, j").replace("= k;", "= k; // here"),
    "unset",
    "uses i before",
  ],
  "no-input.c": [C("int a[9][9];").replace("&n);", "&n); // here"), "limit", "waits for more input", ""],
  "divides.c": [C("int a[9][9]; n = n / (n - 5); // here"), "exception", "divides by 0"],
  "misspelt.c": [C('int a[9][9]; pirntf("x"); // here'), "compile-error", "pirntf is used"],
  "wide-semicolon.c": [C("int a[9][9]； // here"), "compile-error", "Chinese comma"],
  "recursion.c": [
    C("int a[9][9]; f(1);", "a[i][j]", { before: "int f(int x) { return f(x + 1); } // here" }),
    "exception",
    "too deep",
  ],
  "spins.c": ["int main() {\n  for (;;); // here\n}", "limit", "after 5 seconds"],
  "chatters.c": [
    '#include <stdio.h>\nint main() {\n  for (;;) puts("hello"); // here\n}',
    "limit",
    "200,000 characters",
  ],
  "greedy.c": ["#include <stdlib.h>\nint main() {\n  for (;;) malloc(1 << 26); // here\n}", "limit", "256 MB"],
  "float-index.py": [
    PYTHON(GRID).replace("n // 2", "n / 2").replace("= k\n", "= k  # here\n"),
    "exception",
    "// a whole number",
  ],
  "drops-up.py": [
    PYTHON(GRID).replace("i += 1", "i -= 1").replace("= k\n", "= k  # here\n"),
    "wrong-write",
    "puts it in a[2][1]. i became 0 on line 7",
  ],
  "pandas.py": ["import pandas  # here\n", "exception", "no module called pandas"],
  "colon.py": ["n = 5\nif n  # here\n    pass\n", "compile-error", "colon is missing"],
  "no-input.py": [PYTHON(GRID).replace('? "))', '? "))  # here'), "limit", "waits for more input", ""],
  "recursion.py": ["def f(x):\n    return f(x + 1)  # here\nf(1)\n", "exception", "too deep"],
  "spins.py": ["while True: pass  # here\n", "limit", "after 5 seconds"],
};

const findings = Object.entries(FINDINGS).map(([name, [source, kind, text, input = "5"]]) => [
  name,
  { source, kind, text, input },
]);
console.log(JSON.stringify({ walks: WALKS, swaps: SWAPS, findings: Object.fromEntries(findings) }));
