## Around the listing

panel-c = C
panel-python = Python
array = 数组写法
array-from-0 = 下标从 0 起
array-from-1 = 下标从 1 起
array-flat = 一维数组
show-remainders = 余数
hide-remainders = 隐藏余数
listing = 程序。点一行可设断点，播放到那里会停下。
listing-copy = 复制
listing-download = 下载
listing-any-order = 任意阶
listing-any-order-hint = 下载完整程序：奇数阶、双偶数阶、单偶数阶都能构造
listing-true = 真
listing-false = 假
listing-start = 行号、列号从 { $first } 算起。点构造部分的某行代码，可设断点。
listing-mark = 标记只是给人看的，没有对应的代码。
listing-stopped = 已到断点
variables = 变量
variable-same = { $name } = { $new }
variable-changed = { $name }: { $old } → { $new }
memory = 内存中：{ $formula }

## Comments in the listings, each on one line

comment-siamese = 用罗伯法构造奇数阶幻方。
comment-diagonals = 用对角线法构造双偶数阶幻方。
comment-flip-bands = 用中段翻转法构造双偶数阶幻方。
comment-mirror = 用对称交换法构造双偶数阶幻方。
comment-quadrants = 用四象限法构造单偶数阶幻方。
comment-any-order = 构造任意阶幻方：奇数阶、双偶数阶或单偶数阶。
comment-read = 读入阶数；输入的不是整数就返回 0。
comment-width = 每列都和最大的数一样宽。
comment-allocate = n 行 n 列，全部为 0；0 表示还没填数。
comment-allocate-from-1 = 第 0 行和第 0 列不用；0 表示还没填数。
comment-allocate-flat = 一整块内存，逐行存放 n * n 个整数。
comment-clear = malloc 不会清零，而这里用 0 表示还没填数。
comment-start = 最上面一行正中
comment-up-right = 右上方
comment-wrap-top = 超出上边界
comment-wrap-right = 超出右边界
comment-blocked = 已有数：向下
comment-multiple = 每填 n 个数：向下
comment-on-diagonal = 这一格在所在 4×4 小块的对角线上吗？
comment-count = 按顺序填数。
comment-forward = 顺着数，只填不在对角线上的格子。
comment-backward = 倒着数，只填对角线上的格子。
comment-one-pass = 对角线上的格子用递减的数。
comment-lift = 取出对角线上的数。
comment-refill = 倒序放回：后取出的先放。
comment-band = 中间一半
comment-flip-columns = 中间各列上下翻转。
comment-flip-rows = 中间各行左右翻转。
comment-mirror-across = 其余的数左右对称交换。
comment-mirror-down = 再上下对称交换。
comment-walk = 用罗伯法填左上角在 (top, left) 的 m 阶方阵。
comment-copy = 把 A 抄到 (top, left)，每个数加上 add。
comment-k = n = 4k + 2
comment-quadrant-a = A：左上
comment-quadrant-d = D：右下
comment-quadrant-b = B：右上
comment-quadrant-c = C：左下
comment-swap-ac = A 的每行有 k 格与 C 交换。
comment-middle-row = 中间一行换的位置不同
comment-start-of-b = B 中要交换的第一列
comment-swap-bd = B 有 k - 1 列与 D 交换。
comment-six-digits = 最多读 6 位数，n 就不会溢出。
comment-rest-of-line = 后面只能是空白，所以 3.5 不会被接受。
comment-pointer-to-rows = a 指向一行行的整数，写作 a[row][col] 即可。这是 C99 写法，文件要存成 .c。
