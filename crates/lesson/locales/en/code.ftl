## Around the listing

panel-c = C
panel-python = Python
array = Array
array-from-0 = Index from 0
array-from-1 = Index from 1
array-flat = 1-D array
show-remainders = Remainders
hide-remainders = Hide the remainders
listing = Program. Press a line to stop there when playing.
listing-copy = Copy
listing-download = Download
listing-any-order = Any order
listing-any-order-hint = Download one program for every order: odd, doubly even and singly even
listing-true = true
listing-false = false
listing-start = Rows and columns count from { $first }. To stop at a line that builds the square, click it.
listing-mark = Marking is only for the eye: no line runs for it.
listing-stopped = At a breakpoint
variables = Variables
variable-same = { $name } = { $new }
variable-changed = { $name }: { $old } → { $new }
memory = In memory: { $formula }

## Comments in the listings, each on one line

comment-siamese = A magic square of odd order, by the Siamese walk.
comment-diagonals = A magic square of order 4k, by block diagonals.
comment-flip-bands = A magic square of order 4k, by flipping the bands.
comment-mirror = A magic square of order 4k, by mirroring twice.
comment-quadrants = A magic square of order 4k + 2, by four quadrants.
comment-any-order = A magic square of any order: odd, doubly even or singly even.
comment-read = Returns 0 unless a whole number is typed.
comment-width = Every column is as wide as the largest number.
comment-allocate = n rows of n zeros; 0 means empty.
comment-allocate-from-1 = Row 0 and column 0 stay unused; 0 means empty.
comment-allocate-flat = One block of n * n ints, row after row.
comment-clear = malloc does not clear memory, and 0 must mean empty.
comment-start = top middle
comment-up-right = up-right
comment-wrap-top = off the top
comment-wrap-right = off the right
comment-blocked = taken: down
comment-multiple = every n: down
comment-on-diagonal = Is the cell on a diagonal of its 4x4 block?
comment-count = Count in reading order.
comment-forward = Count forward; fill cells not on a diagonal.
comment-backward = Count backward; fill cells on a diagonal.
comment-one-pass = Diagonal cells take the falling counter.
comment-lift = Lift the diagonal numbers out.
comment-refill = Put them back in reverse order.
comment-band = middle half
comment-flip-columns = Turn the middle columns upside down.
comment-flip-rows = Reverse the middle rows.
comment-mirror-across = Mirror the other cells left to right.
comment-mirror-down = Mirror them top to bottom.
comment-walk = The Siamese walk in the m x m square at (top, left).
comment-copy = Copies A to (top, left), raised by add.
comment-k = n = 4k + 2
comment-quadrant-a = A: top left
comment-quadrant-d = D: bottom right
comment-quadrant-b = B: top right
comment-quadrant-c = C: bottom left
comment-swap-ac = Swap k cells of each row of A with C.
comment-middle-row = the middle row differs
comment-start-of-b = first column of B to swap
comment-swap-bd = Swap k - 1 columns of B with D.
comment-six-digits = Six digits at most, so that n cannot overflow.
comment-rest-of-line = Only spaces may follow, so 3.5 is refused.
comment-pointer-to-rows = a points to rows of ints: use it as a[row][col]. This needs C99, so save it as .c.
