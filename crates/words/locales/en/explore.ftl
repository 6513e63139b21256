### Explore: change a square, and all of them.

view-explore = { view-gallery }
part-gallery = Gallery
part-change = Change a square
part-collection = All of them
offer-change = Change it
floor = A floor tiled with the square, and a frame round the cells that the board shows

## The buttons.

tool-right = Turn
tool-mirror = Mirror
tool-complement = Complement
tool-square = Square each
tool-add = Add
tool-times = Multiply by
tool-operand = The number to add or multiply by
tool-exchange = Swap rows and columns
tool-rows = Rows only
tool-which = Which pair to swap
tool-pair = { $a }↔{ $b }
tool-slide-right = Slide the frame right
tool-slide-down = Slide it down
change-predict = Predict first
change-reveal = Find out

## Each change as an instruction, and what it does to any square. $all is $by times the order, $n.

change-start = Change this square, and see what survives.
change-caption = <b>{ $name }.</b> { $why }
change-question = <b>{ $name }.</b> Will that give a magic square?
why-turn = Each row, column and diagonal only moves, and so keeps its sum.
do-complement = Subtract each number from { $by }
why-complement = A line has { $n } numbers, so its sum is subtracted from { $all }. Equal sums stay equal.
do-add = Add { $by } to each number
why-add = A line has { $n } numbers, so { $all } is added to its sum. Equal sums stay equal.
do-times = Multiply each number by { $by }
why-times = Each line’s sum is multiplied by { $by } too. Equal sums stay equal.
do-square = Square each number
why-square = Equal sums need not stay equal: 1 + 5 is 3 + 3, but 1 + 25 is not 9 + 9.
do-exchange = Swap rows { $a } and { $b }, and columns { $a } and { $b }
why-exchange = Rows and columns move whole, and each diagonal gets its own numbers back.
do-rows = Swap rows { $a } and { $b }
why-rows = The diagonals trade two numbers. They keep their sums only if the two pairs add up alike.
do-slide-right = Slide the frame one cell right
why-slide-right = Rows and columns keep their numbers, but two broken diagonals become the diagonals.
do-slide-down = Slide the frame one cell down
why-slide-down = { why-slide-right }

## What the sums show afterwards.

survival-magic = Magic: every line makes { $sum }.
survival-still = Still magic: every line makes { $sum }.
survival-now = Now it is magic: every line makes { $sum }.
survival-repeats = Every line makes { $sum }, but numbers repeat.
survival-diagonals = Not magic: the diagonals do not both make { $sum }.
survival-sometimes = The lines agree only for some values of the letters.
survival-unequal = Not magic: the lines’ sums differ.
fate-had = { $name }
fate-kept = { $name }: kept
fate-lost = { $name }: lost
fate-gained = { $name }: gained

## What cannot be done.

change-unfinished = This square has empty cells. Fill them before you change it.
change-order = This square has order { $n }. Orders 3 to { $most } can be changed here.
change-text-long = A square to change may have up to { $most } characters.
change-too-many = A square can take up to { $most } changes in a row. Undo some, or start from another square.
change-too-long = That would give numbers of more than { $most } characters.
change-operand-long = The number to add or multiply by may have up to { $most } characters.
change-operand-empty = Type the number to add or multiply by.
change-square-letters = Only numbers can be squared here, and this square has letters.
change-no-pair = This square has no pair of opposite rows with the number { $row }. Its pairs are numbered up to { $most }.

## Another square.

change-other = Start from another square
change-from-gallery = From the gallery…
birthday-field = Your birthday, or any four numbers, for the top row
birthday-example = 22/12/1887
birthday-make = Birthday square
birthday-refused = Type a date with its whole year, such as { birthday-example }, or four whole numbers from 0 to { $most }.
birthday-made = { $repeats ->
    [yes] Your numbers are in the top row, and only they repeat.
   *[no] Your numbers are in the top row, and all sixteen are different.
} { $low ->
    [yes] For that, some of the others had to be 0 or negative.
   *[no] { "" }
}

## All of them.

collection-title = All the { $n }×{ $n } magic squares
collection-waiting = Finding them all…
collection-how = Pick a picture, or type numbers in the grid.
collection-wall = Small pictures of the squares: { $count }. Next and Back go through them.
collection-all = { $n ->
    [3] The numbers 1 to 9 make <b>{ $total }</b> magic squares. Step through them: how are they alike?
   *[4] The numbers 1 to 16 make <b>{ $total }</b> magic squares, not counting turns and mirror images.
}
collection-some = <b>{ $count }</b> of the { $total } { $count ->
    [1] is
   *[other] are
} like this.
collection-turned = <b>{ $count }</b> of the { $total } can have these numbers here, turned or mirrored if need be.
collection-none = <b>None</b> of the { $total } is like this.
collection-place = <b>Number { $place }</b> of { $total }, in <b>group { $group }</b>. Lines join the pairs that make 17.
collection-first = <b>Number { $place }</b> of { $total }.
collection-next = <b>Number { $place }</b> is the one before, { $turned }.
collection-last = { collection-next } All { $total } are <b>one square</b>, turned and mirrored.
collection-order = Order
collection-property = Property
collection-any = Any property
collection-clear = Show all
collection-groups = Dudeney’s groups
collection-groups-mean = Dudeney’s groups show where the pairs that make 17 lie. The wall’s small pictures join 1 to 16 in order.
collection-group = Group { $group }
collection-puzzle = As a puzzle
collection-find = By numbers
collection-range = These squares hold the whole numbers from 1 to { $most }.
collection-cells = In the link, “cells” needs { $count } numbers from 0 to { $count }, with 0 for a cell that may hold any.
collection-no-groups = Dudeney’s groups are those of order 4, and this link asks for order 3.
check-place = Of the { $total } squares of 1 to 16, this is <b>number { $place }</b> in Frénicle’s list, perhaps turned or mirrored. It is in Dudeney’s <b>group { $group }</b>.
check-place-link = See them all

## The free board’s finds.

finds-some = <b>Found { $found } of { $total }.</b> Can you make a different one?
finds-all = <b>Found { $found } of { $total }.</b> Look closely: they are one square, turned or mirrored.
finds-only = <b>Found 1 of 1.</b> There is no other.
finds-why = Watch it turn
birthday-no-day = The calendar has no such day as “{ $value }”.
