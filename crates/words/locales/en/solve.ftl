### Solve: someone's own puzzle, step by step.

view-solve = Solve
part-puzzle = A puzzle
solution-title = Solve a magic square
solution-invite = Type your puzzle’s numbers on the board, and leave the rest blank. A cell may hold a letter, as in x+3.
solution-show = Show the steps
solution-new = New puzzle
solution-examples = Or try:
solution-try = Let me try
solution-edit = Edit the puzzle
solution-set = Set it for a class
example-blanks = Three numbers
example-letter = Find x
example-products = Equal products
example-general = Every 3×3, in a, b and c
offer-solve = Solve it step by step
offer-solve-letters = See the working
offer-powers = Turn it into equal products
lines = What is equal
lines-sum = Equal sums
lines-product = Equal products

## What is typed

posed-total = { $lines ->
    [product] Product of a line
    *[sum] Sum of a line
    }
posed-numbers = Numbers to use
posed-optional = if known
posed-numbers-example = if given: 1-9, or 2, 4, 4, …
posed-text = Or paste it, with a dot for each blank
posed-order = This square is { $n } by { $n }. Puzzles can be 3 by 3 up to 6 by 6.
posed-product = For equal products, every number must be positive, and a letter may stand only in a cell or in the product, as x or 2x does. { $number } will not do.
posed-too-many = The list may have up to { $most } numbers.
posed-too-few = The list has { $count }, but the square needs { $cells } numbers, or { $blanks } for its blanks alone.
search-running = Trying cases, up to a limit of { $most } tries…
search-stop = Stop searching

## How many answers

answers-one = This puzzle has exactly one answer.
answers-none = This puzzle has no answer.
answers-irrational = This puzzle has no answer in whole numbers or fractions.
answers-family = This puzzle has endlessly many answers: one for each { $count ->
    [1] { $lines ->
    [product] positive value
    *[sum] value
    }
    *[other] { $lines ->
    [product] positive choice
    *[sum] choice
    }
    } of { $letters }.
answers-tangled = The letters of this puzzle are tied together in a way that this page cannot undo, so it cannot say how many answers there are.
answers-counted = This puzzle has exactly { $count } answers.
answers-at-least = This puzzle has at least { $count } answers. The search stopped after { $tries } tries, before it had finished.
answers-unfinished = The search stopped after { $tries } tries, before it had finished. { $count ->
    [0] It found no answer, but there may be one.
    *[other] It found one answer, and there may be more.
    }

## Lines, in the middle of a sentence

named-row = { $place ->
    [first] the top row
    [middle] the middle row
    [last] the bottom row
    *[other] row { $index }
    }
named-column = { $place ->
    [first] the left column
    [middle] the middle column
    [last] the right column
    *[other] column { $index }
    }
named-main-diagonal = the diagonal from top left
named-other-diagonal = the diagonal from top right

## A step's reason. Hints use these too, so none gives its result away.

why-start = Every row, column and diagonal must have the same { $lines ->
    [product] product
    *[sum] sum
    }. What can we tell first?
why-start-total = Every row, column and diagonal must { $lines ->
    [product] multiply
    *[sum] add up
    } to <b>{ $total }</b>. What can we tell first?
why-full-line = Every cell of { $line } is filled, so it gives the magic { $lines ->
    [product] product
    *[sum] sum
    }.
why-one-blank = Only one number is missing from { $line }, which must come to the magic { $lines ->
    [product] product
    *[sum] sum
    }.
why-line = As { $line } is full, it must come to the magic { $lines ->
    [product] product
    *[sum] sum
    }.
why-total = All the numbers { $lines ->
    [product] multiply
    *[sum] add up
    } to { $whole }, and the { $n } rows have equal { $lines ->
    [product] factors
    *[sum] shares
    } of that.
why-crossing = One cell is in both { $line } and { $other }, so their other cells have equal { $lines ->
    [product] products
    *[sum] sums
    }.
why-centre = In a 3×3, the magic { $lines ->
    [product] product is the cube of
    *[sum] sum is three times
    } the centre.
why-opposite = In a 3×3, two cells that face each other through the centre { $lines ->
    [product] multiply to the square of
    *[sum] add up to twice
    } the centre.
why-corner = In a 3×3, { $lines ->
    [product] the square of a corner is the product
    *[sum] twice a corner is the sum
    } of the two edge cells furthest from it.
why-letter = No cell follows directly. Call the outlined one <b>{ $letter }</b>, and write others in terms of it.
why-choice = No cell follows from the lines yet. Let <b>{ $letter }</b> stand for the outlined one, and see what depends on it.
why-equation = Both { $line } and { $other } are full, and their { $lines ->
    [product] products
    *[sum] sums
    } must be equal.
why-substitute = Put <b>{ $value }</b> in place of { $letter }, wherever it stands.
why-cases = No cell follows directly, so we try cases. { $count ->
    [0] No unused number fits the outlined cell of { $line }.
    [1] Going by { $line }, the outlined cell can only be { $numbers }.
    *[other] Going by { $line }, the outlined cell can only be one of { $numbers }.
    }
why-source = By { $line }, the magic { $lines ->
    [product] product
    *[sum] sum
    } is { $total }.
why-not-listed = The square holds <b>{ $number }</b>, which is not among the numbers to use.
why-used-up = The square holds <b>{ $number }</b> more often than the list has it.
why-first-answer = The rest does not follow directly, so we try cases with the unused numbers. This is <b>answer { $index }</b>.
why-answer = This is <b>answer { $index }</b>.
why-example = With { $values }, every line { $lines ->
    [product] multiplies
    *[sum] adds up
    } to <b>{ $total }</b>. Slide to another answer: the lines stay equal.
why-example-letters = Every line { $lines ->
    [product] multiplies
    *[sum] adds up
    } to { $formula }. With { $values }, that is <b>{ $total }</b>. Slide to another answer: the lines stay equal.
why-powers = Raise 2 to each number. Multiplying powers adds their exponents, and { $addition } = { $sum }. So every line multiplies to <b>{ $product }</b>.

## A step's result

so-cell = That gives { $working }<b>{ $value }</b>.
so-total = So every line must { $lines ->
    [product] multiply
    *[sum] add up
    } to <b>{ $value }</b>.
so-letter = So <b>{ $letter } = { $value }</b>.
so-equation = That is { $left } = { $right }, so <b>{ $letter } = { $value }</b>.
so-clash = But <b>{ $left } is not { $right }</b>, so there is no answer.
so-irrational = <b>No whole number or fraction</b> does that.
so-case = { $count ->
    [1] So it is <b>{ $value }</b>.
    *[other] Only <b>{ $value }</b> lets the rest be finished.
    }
so-no-case = <b>Every choice leads to a dead end</b>, so there is no answer.

## What a hint asks, in the result's place

ask-cell = What goes in the cell with the solid outline?
ask-equation = Which equation does that give?
ask-cases = See whether the rest can be finished.
ask-clash = The numbers on the board cannot all stay.
ask-values = Your numbers settle the letters. Work out the cells that still hold one.
ask-choice = No cell follows directly now. Try a number in a line that is nearly full, and see where it leads.

## The reasons by name, in full and for the scrubber

reason-times = { $count ->
    [1] { $reason }
    *[other] { $reason } ({ $count } steps)
    }
worked-reason = { $reason }:
reason-full-line = A full line gives the { $lines ->
    [product] product
    *[sum] sum
    }
reason-one-blank = A line with one blank
reason-total = All the numbers together
reason-crossing = Two lines that cross
reason-centre = { $lines ->
    [product] The product is the centre cubed
    *[sum] The sum is three times the centre
    }
reason-opposite = Opposite cells and the centre
reason-corner = A corner and its far edge cells
reason-letter = Call a blank by a letter
reason-equation = An equation
reason-substitute = Put the value in
reason-cases = Try cases
reason-clash = Facts that clash
reason-choice = A letter for an open cell
reason-answer = The answers, by cases
reason-example = An example
reason-powers = Powers of 2
short-full-line = Full line
short-one-blank = One blank
short-total = All numbers
short-crossing = Crossing
short-centre = Centre
short-opposite = Opposite
short-corner = Corner
short-letter = Letter
short-equation = Equation
short-substitute = Put in
short-cases = Cases
short-clash = Clash
short-choice = Letter
short-answer = Answers
short-example = Example
short-powers = Powers
solution-set-again = Put it back on the sheet
ask-suppose = Try a number in the marked cell, and follow it through the lines. If they disagree, try another.
