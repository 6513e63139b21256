### The most-perfect square.

most-perfect-name = Most-perfect
phase-name-reverse-rows = Rows
phase-name-reverse-columns = Columns
most-perfect-rule-reverse-rows = Reverse the right half of each row.
most-perfect-rule-reverse-columns = Turn the lower half of each column upside down.
most-perfect-rule-exchange = In each 2×2 block, swap three numbers with those { $half } cells away: top right up or down, bottom left across, bottom right diagonally.
most-perfect-step-reverse-rows = { swap-across }
most-perfect-step-reverse-columns = { swap-down }
most-perfect-step-half-down = Top right of its block: <b>{ $number }</b> swaps with <b>{ $other }</b>, which is { $half } cells down.
most-perfect-step-half-across = Bottom left of its block: <b>{ $number }</b> swaps with <b>{ $other }</b>, which is { $half } cells to the right.
most-perfect-step-half-diagonal = Bottom right of its block: <b>{ $number }</b> swaps with <b>{ $other }</b>, which is { $half } cells along a diagonal.
most-perfect-group-reverse-rows = Reverse the right half of <b>row { $row }</b>. The row keeps its sum.
most-perfect-group-reverse-columns = <b>Row { $row }</b> and <b>row { $other-row }</b> change places. Every column keeps its sum.
most-perfect-group-exchange = { $reason ->
    [half-down] The <b>top right</b> numbers of the blocks swap with those { $half } cells up or down.
    [half-across] The <b>bottom left</b> numbers of the blocks swap with those { $half } cells across.
    *[half-diagonal] The <b>bottom right</b> numbers of the blocks swap with those { $half } cells along a diagonal.
    }
own-most-perfect-group-swap = Swap the next <b>{ $count } pairs</b>.
most-perfect-phase-reverse-rows = Reverse the <b>right half</b> of every row. The rows keep their sums.
most-perfect-phase-reverse-columns = Turn the <b>lower half</b> of every column upside down. Cells { $half } apart on a diagonal now add up to { $pair }.
most-perfect-phase-exchange = Three numbers of <b>each block</b> swap with those { $half } cells away. Now any 2×2 block adds up to { $block }.
most-perfect-aside = <b>Why “most-perfect”?</b> In the finished square the broken diagonals make { $sum } too, and any 2×2 block makes { $block }, even across an edge.
most-perfect-why =
    Take the numbers in runs of { $n }. Each is its run’s base plus its place in the run. In reading order, a row has one base, and a column one place.
    <b>Diagonals.</b> After the two reversals, cells { $half } apart on a diagonal add up to { $pair }, and the exchange keeps that. So any diagonal, broken or not, makes { $half } × { $pair } = { $sum }.
    <b>Rows.</b> After the exchange a row still has each place once. Its bases are two in turn, one as far below the middle as the other is above. So it makes { $sum }.
    <b>Columns.</b> A column still has each base once, and two such places in turn. So it makes { $sum } too.
proof-turns-row = <b>{ $line }</b> has each place once, and two bases in turn, one as far below the middle as the other is above. That makes { $base-total } + { $place-total } = <b>{ $total }</b>, in every row.
proof-turns-column = <b>{ $line }</b> has each base once, and two places in turn that balance in the same way. That makes { $base-total } + { $place-total } = <b>{ $total }</b>, in every column.
proof-turns-block = So any <b>2×2 block</b> has two pairs of bases that balance, and two pairs of places. It makes { $block }, wherever it lies.
proof-turns-pair = Cells <b>{ $half } apart on a diagonal</b> balance in both their bases and their places: { $number } + { $other } = { $pair }.
proof-turns-diagonals = Each <b>diagonal</b> is made of such pairs, and so is each broken one: { $half } × { $pair } = <b>{ $sum }</b>.
comment-most-perfect = A most-perfect magic square of order 4k.
comment-reverse-rows = Reverse the right half of each row.
comment-reverse-columns = Turn the lower half of each column upside down.
comment-half-down = Top right of each 2x2 block: h cells down.
comment-half-across = Bottom left: h cells across.
comment-half-diagonal = Bottom right: h cells down and across.
own-most-perfect-phase-swap = Swap <b>{ $count } pairs</b>.
