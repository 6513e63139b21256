### Solve: someone's own puzzle, step by step.

view-solve = 解题
part-puzzle = 一道题
solution-title = 解幻方题
solution-invite = 把题目给的数填进方格，其余留空。格子里也可以写含字母的式子，如 x+3。
solution-show = 看解题步骤
solution-new = 换一道题
solution-examples = 也可以试试：
solution-try = 我来试试
solution-edit = 修改题目
solution-set = 布置给全班
example-blanks = 只给三个数
example-letter = 求 x
example-products = 积幻方
example-general = 用 a、b、c 表示的三阶幻方
offer-solve = 一步一步解出来
offer-solve-letters = 看推导过程
offer-powers = 把它变成积幻方
lines = 什么相等
lines-sum = 和相等
lines-product = 积相等

## What is typed

posed-total = { $lines ->
    [product] 幻积
    *[sum] 幻和
    }
posed-numbers = 要用的数
posed-optional = 可不填
posed-numbers-example = 可不填：1-9 或 2, 4, 4, …
posed-text = 也可以粘贴，每个空格写一个点
posed-order = 这个方阵是 { $n } 阶的，而这里只能解 3 到 6 阶的题。
posed-product = 解积幻方时，每个数都必须是正数；字母只能以 x、2x 这样的形式写在格子或幻积里。{ $number } 不符合要求。
posed-too-many = 最多只能给出 { $most } 个数。
posed-too-few = 只给了 { $count } 个数。整个方阵需要 { $cells } 个；只写空格里的数，则需要 { $blanks } 个。
search-running = 正在逐一尝试，最多试 { $most } 次……
search-stop = 停止搜索

## How many answers

answers-one = 这道题只有一个答案。
answers-none = 这道题无解。
answers-irrational = 这道题在整数和分数范围内无解。
answers-family = 这道题有无数个答案：{ $letters } 每取{ $count ->
    [1] 一个
    *[other] 一组
    }{ $lines ->
    [product] 正值
    *[sum] 值
    }，就得到一个。
answers-tangled = 这道题里字母之间的关系本页解不开，因此无法判断有几个答案。
answers-counted = 这道题正好有 { $count } 个答案。
answers-at-least = 这道题至少有 { $count } 个答案。试了 { $tries } 次后搜索停止，还没有试完。
answers-unfinished = 试了 { $tries } 次后搜索停止，还没有试完。{ $count ->
    [0] 暂时没有找到答案，但可能有解。
    *[other] 找到了一个答案，可能还有别的。
    }

## Lines, in the middle of a sentence

named-row = { $place ->
    [first] 最上面一行
    [middle] 中间一行
    [last] 最下面一行
    *[other] 第 { $index } 行
    }
named-column = { $place ->
    [first] 最左边一列
    [middle] 中间一列
    [last] 最右边一列
    *[other] 第 { $index } 列
    }
named-main-diagonal = 主对角线
named-other-diagonal = 副对角线

## A step's reason. Hints use these too, so none gives its result away.

why-start = 每行、每列和两条对角线的{ $lines ->
    [product] 积
    *[sum] 和
    }都要相等。先能确定什么？
why-start-total = 每行、每列和两条对角线的{ $lines ->
    [product] 积
    *[sum] 和
    }都要等于 <b>{ $total }</b>。先能确定什么？
why-full-line = { $line }已经填满，由它就能算出{ $lines ->
    [product] 幻积
    *[sum] 幻和
    }。
why-one-blank = { $line }只缺一个数，补上后要等于{ $lines ->
    [product] 幻积
    *[sum] 幻和
    }。
why-line = { $line }已经填满，它的{ $lines ->
    [product] 积必须等于幻积
    *[sum] 和必须等于幻和
    }。
why-total = 所有数的{ $lines ->
    [product] 积
    *[sum] 和
    }是 { $whole }，它由 { $n } 行{ $lines ->
    [product] 相同的积相乘得到
    *[sum] 平分
    }。
why-crossing = { $line }和{ $other }共用一格，所以它们其余各格的{ $lines ->
    [product] 积
    *[sum] 和
    }相等。
why-centre = 在三阶幻方里，{ $lines ->
    [product] 幻积是中心数的立方
    *[sum] 幻和是中心数的三倍
    }。
why-opposite = 在三阶幻方里，隔着中心相对的两格，{ $lines ->
    [product] 积是中心数的平方
    *[sum] 和是中心数的两倍
    }。
why-corner = 在三阶幻方里，{ $lines ->
    [product] 角上的数的平方等于离它最远的两个边格之积
    *[sum] 角上的数的两倍等于离它最远的两个边格之和
    }。
why-letter = 没有哪一格能直接算出。设框出的一格为 <b>{ $letter }</b>，用它表示别的格子。
why-choice = 各条线暂时定不出别的格子。用 <b>{ $letter }</b> 代表框出的一格，看看哪些格子随它而定。
why-equation = { $line }和{ $other }都已填满，它们的{ $lines ->
    [product] 积
    *[sum] 和
    }必须相等。
why-substitute = 把各处的 { $letter } 都换成 <b>{ $value }</b>。
why-cases = 推不下去了，只好分情况试。{ $count ->
    [0] 剩下的数都不能填进{ $line }框出的一格。
    [1] 从{ $line }看，框出的一格只能填 { $numbers }。
    *[other] 从{ $line }看，框出的一格只可能是 { $numbers } 之一。
    }
why-source = 由{ $line }得{ $lines ->
    [product] 幻积
    *[sum] 幻和
    }是 { $total }。
why-not-listed = 方格里有 <b>{ $number }</b>，可它不在要用的数里。
why-used-up = 方格里 <b>{ $number }</b> 的个数比要用的数里的多。
why-first-answer = 其余各格推不出来，就用剩下的数分情况试。这是<b>第 { $index } 个答案</b>。
why-answer = 这是<b>第 { $index } 个答案</b>。
why-example = 当 { $values } 时，每条线的{ $lines ->
    [product] 积
    *[sum] 和
    }都是 <b>{ $total }</b>。拖动滑块换一个答案，各条线始终相等。
why-example-letters = 每条线的{ $lines ->
    [product] 积
    *[sum] 和
    }都是 { $formula }，当 { $values } 时就是 <b>{ $total }</b>。拖动滑块换一个答案，各条线始终相等。
why-powers = 把每个数当作 2 的指数。同底数幂相乘，指数相加，而 { $addition } = { $sum }，所以每条线的积都是 <b>{ $product }</b>。

## A step's result

so-cell = 由此得到 { $working }<b>{ $value }</b>。
so-total = 所以每条线的{ $lines ->
    [product] 积
    *[sum] 和
    }都是 <b>{ $value }</b>。
so-letter = 所以 <b>{ $letter } = { $value }</b>。
so-equation = 即 { $left } = { $right }，解得 <b>{ $letter } = { $value }</b>。
so-clash = 可是 <b>{ $left } 不等于 { $right }</b>，所以无解。
so-irrational = <b>没有哪个整数或分数</b>能做到。
so-case = { $count ->
    [1] 所以填 <b>{ $value }</b>。
    *[other] 只有填 <b>{ $value }</b>，其余各格才填得完。
    }
so-no-case = <b>哪种情况都填不完</b>，所以无解。

## What a hint asks, in the result's place

ask-cell = 实线框出的一格应该填几？
ask-equation = 由此能得到什么方程？
ask-cases = 试试看其余各格能不能填完。
ask-clash = 方格里现有的数不可能都对。
ask-values = 你填的数已经确定了字母的值。把还含有字母的格子算出来。
ask-choice = 现在没有哪一格能直接算出。在快填满的一条线上试一个数，看看会怎样。

## The reasons by name, in full and for the scrubber

reason-times = { $count ->
    [1] { $reason }
    *[other] { $reason }（{ $count } 步）
    }
worked-reason = { $reason }：
reason-full-line = 由填满的线求{ $lines ->
    [product] 幻积
    *[sum] 幻和
    }
reason-one-blank = 只缺一个数的线
reason-total = 所有数合起来
reason-crossing = 两条相交的线
reason-centre = { $lines ->
    [product] 幻积是中心数的立方
    *[sum] 幻和是中心数的三倍
    }
reason-opposite = 相对的两格与中心
reason-corner = 角格与远处的边格
reason-letter = 设未知数
reason-equation = 列方程
reason-substitute = 代入
reason-cases = 分情况试
reason-clash = 出现矛盾
reason-choice = 用字母代表未定的格子
reason-answer = 分情况得到的答案
reason-example = 举一个例子
reason-powers = 2 的幂
short-full-line = 满线
short-one-blank = 缺一格
short-total = 全部数
short-crossing = 相交
short-centre = 中心
short-opposite = 相对
short-corner = 角格
short-letter = 设元
short-equation = 方程
short-substitute = 代入
short-cases = 试数
short-clash = 矛盾
short-choice = 字母
short-answer = 答案
short-example = 例子
short-powers = 幂
solution-set-again = 更新到习题里
ask-suppose = 先在标出的格子里试一个数，再顺着各条线往下推。推出矛盾就换一个。
