### Assignments, and the tests of a program.

view-assignments = Assignments
assignment-ready = Begin from a ready one
assignment-odd = Odd magic squares
assignment-cases = Several squares, in columns
assignment-every = Every order
assignment-checker = Is it magic?
assignment-title-build = Build a magic square
assignment-title-test = Is it magic?
task = Program
task-any = No assignment
task-build = Builds a square
task-test = Tests a square
assignment-method = Method
cases = Input
cases-one = One n
cases-count = A count of cases
cases-zero = Until 0
layout = Output
layout-any = Any layout
layout-spaces = Single spaces
layout-width = A field width
assignment-width = { $width } wide
assignment-normal = The numbers must be 1 to n²
assignment-words = The task in your own words, in place of ours
assignment-share = Give it to students
assignment-try = Try it
assignment-copy = Copy the text
assignment-starters = Save a starter file:
assignment-zip = Save the tests as a zip
assignment-zip-text = It has .in and .out files for an online judge, and a script for marking Java. That script runs the students’ code on your own computer.
assignment-change = Change the assignment
assignment-without = Mark without it
assignment-read = Read the task
assignment-begin = Begin with a starter in
assignment-run = Run the tests
assignment-orders = This assignment needs 1 to { $most } orders, from { $least } to { $largest }. No square has order 2.
assignment-misfit = “{ $method }” can build none of these orders.
assignment-narrow = The largest number has { $digits } digits, so at this width the numbers would run together.
assignment-version = This assignment is in format “{ $value }”, from a later version of the page.
statement-build = Write a program that prints a magic square of order n: a table of n rows and n columns that holds { $normal ->
    [0] different numbers
    *[other] each of 1 to n² once
    }, so that every row, every column and both diagonals have the same sum.
statement-test = Write a program that says whether a square is magic. It is if every row, every column and both diagonals have the same sum{ $normal ->
    [0] .
    *[other] , and it holds each of 1 to n² once.
    }
statement-method = Use the method “{ $method }”.
statement-method-some = For orders such as { $orders }, use the method “{ $method }”.
statement-upright = Do not turn or mirror the square.
statement-rules = At order { $n }, for example:
statement-input = Input
statement-output = Output
statement-sample-input = Sample input
statement-sample-output = Sample output
statement-input-one = One line, with the order n.
statement-input-count = A line with the number of cases, and then a line with the order n for each.
statement-input-zero = A line with the order n for each case. A line with 0 ends the input.
statement-input-square = A line with the order n, and then n lines of n whole numbers, with spaces between.
statement-orders = The tests use n = { $orders }.
statement-output-any = Each square as n lines of n numbers, with space between them.
statement-output-spaces = Each square as n lines of n numbers, with one space between neighbours. Print nothing else: no prompt, and no empty line.
statement-output-width = Each square as n lines of n numbers, each right-aligned in { $width } characters. Print nothing else: no prompt, and no empty line.
statement-output-answer = One line: yes if the square is magic, and no if it is not.
starter-build = Fill a with the magic square of order n, and print it.
starter-test = Print yes if a is a magic square of order n, and no if it is not.
pack-warning = Mark.java runs the students’ code on this computer, with all your rights to its files and its network. Use it only for code that you would run yourself. Press Enter to go on, or Ctrl+C to stop.
pack-readme =
    tests/ has a .in and a .out file for each test. A .out file holds one right answer. If other squares are right too, your judge needs a checker of its own.

    To mark Java, you need a JDK, version 11 or later. Put the submissions in one folder, with a file or a folder for each student. In this folder, run:

        java Mark.java FOLDER

    It gives each run 5 seconds, and writes a file for each student in outputs/. On the assignment’s page, press “Mark a class”, and drop that folder.
test-order = n = { $n }
test-together = All together
test-layout = Layout
test-is-pass = passed
test-is-fail = failed
test-is-remark = passed, with a remark
test-is-not-run = not run
test-is-untried = not tried
test-all-passed = Every test is passed.
test-untried = Not tried
test-untried-text = Mend what an earlier test has found first.
test-declined = No square, rightly
test-declined-text = There is no magic square of order 2.
test-other-order = { run-heading-other-order }
test-other-order-text = Order { $n } was asked for, and the output ends with order { $printed }.
test-lacks = A square is missing
test-lacks-text = The square of order { $n } is not in its place in the output.
test-numbers = Other numbers than 1 to n²
test-some-orders = It builds order { $n }, but not order { $other }. Name the orders that were asked for.
test-no-output = These outputs have no run of this test. They may be for another assignment, or the student has no main method, or several.
test-layout-right = The layout is right
test-layout-right-text = The output is set out as the task asks.
test-layout-wrong = The layout differs
test-layout-wrong-text = Line { $line } of the output is “{ $printed }”, and should be “{ $wanted }”. A dot stands for a space.
trial = Test square
trial-magic = Magic
trial-jumble = Jumble
trial-row = Rows
trial-column = Columns
trial-main = Main diagonal
trial-other = Other diagonal
trial-repeats = Repeats
trial-range = Range
trial-accepts = A right checker
trial-accepts-text = This square is magic, and the program says “{ $said }”.
trial-catches = Rightly rejected
trial-catches-text = This is no magic square of 1 to n², and the program says “{ $said }”.
trial-rejects = Rejects a magic square
trial-rejects-text = This square is magic, but the program says “{ $said }”.
trial-misses-jumble = Accepts a jumble
trial-misses-jumble-text = This square is far from magic. The program says “{ $said }”.
trial-misses-row = Misses the rows
trial-misses-row-text = Only two rows of this square are wrong. The program says “{ $said }”.
trial-misses-column = Misses the columns
trial-misses-column-text = Only two columns of this square are wrong. The program says “{ $said }”.
trial-misses-main = Misses the main diagonal
trial-misses-main-text = Only the main diagonal of this square is wrong. The program says “{ $said }”.
trial-misses-other = Misses the other diagonal
trial-misses-other-text = Only the other diagonal of this square is wrong. The program says “{ $said }”.
trial-misses-repeats = Accepts repeated numbers
trial-misses-repeats-text = The lines of this square are equal, but all its numbers are the same. The program says “{ $said }”.
trial-misses-range = Accepts numbers beyond n²
trial-misses-range-text = The lines of this square are equal, but its numbers are not 1 to n². The program says “{ $said }”.
trial-silent = No answer
trial-silent-text = The program prints nothing for a magic square.
trial-unread = An unclear answer
trial-unread-text = The program says “{ $said }”, and the page cannot tell whether that is yes or no.
trial-unclear = The page cannot tell this checker’s yes from its no, and asks which is which.
trial-question = What does a program mean by “{ $said }”?
not-run-language = A language that is not run here
not-run-orders = Right only at some orders
not-run-output = No output for this test
not-run-limits = More than the page can run
trial-unequal = One sum for all
trial-misses-unequal = Compares lines only in pairs
trial-misses-unequal-text = Some lines of this square equal each other, but they do not all have one sum. The program says “{ $said }”.
not-run-input = Seems to want other input
test-other-input = The program built no square, and seems to read a choice from a menu, or numbers in another form. Open it, and give it that input.
statement-normal = The square must hold each of 1 to n² once.
