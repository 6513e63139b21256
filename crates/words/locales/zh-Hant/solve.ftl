### Solve: someone's own puzzle, step by step.

view-solve = 解題
part-puzzle = 一道題
solution-title = 解魔方陣題
solution-invite = 把題目給的數填進方格，其餘留空。格子裡也可以寫含文字符號的式子，如 x+3。
solution-show = 看解題步驟
solution-new = 換一道題
solution-examples = 也可以試試：
solution-try = 我來試試
solution-edit = 修改題目
solution-set = 出給全班
example-blanks = 只給三個數
example-letter = 求 x
example-products = 乘積魔方陣
example-general = 用 a、b、c 表示的三階魔方陣
offer-solve = 一步一步解出來
offer-solve-letters = 看推導過程
offer-powers = 把它變成乘積魔方陣
lines = 什麼相等
lines-sum = 總和相等
lines-product = 乘積相等

## What is typed

posed-total = { $lines ->
    [product] 幻積
    *[sum] 幻和
    }
posed-numbers = 要用的數
posed-optional = 可不填
posed-numbers-example = 可不填：1-9 或 2, 4, 4, …
posed-text = 也可以貼上，每個空格寫一個點
posed-order = 這個方陣是 { $n } 階的，而這裡只能解 3 到 6 階的題目。
posed-product = 解乘積魔方陣時，每個數都必須是正數；文字符號只能以 x、2x 這樣的形式寫在格子或幻積裡。{ $number } 不符合要求。
posed-too-many = 最多只能給 { $most } 個數。
posed-too-few = 只給了 { $count } 個數。整個方陣需要 { $cells } 個；只寫空格裡的數，則需要 { $blanks } 個。
search-running = 正在逐一嘗試，最多試 { $most } 次……
search-stop = 停止搜尋

## How many answers

answers-one = 這道題只有一個答案。
answers-none = 這道題無解。
answers-irrational = 這道題在整數和分數的範圍內無解。
answers-family = 這道題有無限多個答案：{ $letters } 每取{ $count ->
    [1] 一個
    *[other] 一組
    }{ $lines ->
    [product] 正值
    *[sum] 值
    }，就得到一個。
answers-tangled = 這道題裡文字符號之間的關係本頁解不開，因此無法判斷有幾個答案。
answers-counted = 這道題正好有 { $count } 個答案。
answers-at-least = 這道題至少有 { $count } 個答案。試了 { $tries } 次後搜尋停止，還沒有試完。
answers-unfinished = 試了 { $tries } 次後搜尋停止，還沒有試完。{ $count ->
    [0] 暫時沒有找到答案，但可能有解。
    *[other] 找到了一個答案，可能還有別的。
    }

## Lines, in the middle of a sentence

named-row = { $place ->
    [first] 最上面的橫列
    [middle] 中間的橫列
    [last] 最下面的橫列
    *[other] 第 { $index } 橫列
    }
named-column = { $place ->
    [first] 最左邊的直行
    [middle] 中間的直行
    [last] 最右邊的直行
    *[other] 第 { $index } 直行
    }
named-main-diagonal = 主對角線
named-other-diagonal = 副對角線

## A step's reason. Hints use these too, so none gives its result away.

why-start = 每個橫列、直行和兩條對角線的{ $lines ->
    [product] 乘積
    *[sum] 總和
    }都要相等。先能確定什麼？
why-start-total = 每個橫列、直行和兩條對角線的{ $lines ->
    [product] 乘積
    *[sum] 總和
    }都要等於 <b>{ $total }</b>。先能確定什麼？
why-full-line = { $line }已經填滿，由它就能算出{ $lines ->
    [product] 幻積
    *[sum] 幻和
    }。
why-one-blank = { $line }只缺一個數，補上後要等於{ $lines ->
    [product] 幻積
    *[sum] 幻和
    }。
why-line = { $line }已經填滿，它的{ $lines ->
    [product] 乘積必須等於幻積
    *[sum] 總和必須等於幻和
    }。
why-total = 所有數的{ $lines ->
    [product] 乘積
    *[sum] 總和
    }是 { $whole }，它由 { $n } 個橫列{ $lines ->
    [product] 相同的乘積相乘得到
    *[sum] 平分
    }。
why-crossing = { $line }和{ $other }共用一格，所以它們其餘各格的{ $lines ->
    [product] 乘積
    *[sum] 總和
    }相等。
why-centre = 在三階魔方陣裡，{ $lines ->
    [product] 幻積是中心數的立方
    *[sum] 幻和是中心數的三倍
    }。
why-opposite = 在三階魔方陣裡，隔著中心相對的兩格，{ $lines ->
    [product] 乘積是中心數的平方
    *[sum] 總和是中心數的兩倍
    }。
why-corner = 在三階魔方陣裡，{ $lines ->
    [product] 角落的數的平方等於離它最遠的兩個邊格的乘積
    *[sum] 角落的數的兩倍等於離它最遠的兩個邊格之和
    }。
why-letter = 沒有哪一格能直接算出。設框起來的一格為 <b>{ $letter }</b>，用它表示別的格子。
why-choice = 各條線暫時定不出別的格子。用 <b>{ $letter }</b> 代表框起來的一格，看看哪些格子隨它而定。
why-equation = { $line }和{ $other }都已填滿，它們的{ $lines ->
    [product] 乘積
    *[sum] 總和
    }必須相等。
why-substitute = 把各處的 { $letter } 都換成 <b>{ $value }</b>。
why-cases = 推不下去了，只好分情況試。{ $count ->
    [0] 剩下的數都不能填進{ $line }框起來的一格。
    [1] 從{ $line }看，框起來的一格只能填 { $numbers }。
    *[other] 從{ $line }看，框起來的一格只可能是 { $numbers } 之一。
    }
why-source = 由{ $line }得{ $lines ->
    [product] 幻積
    *[sum] 幻和
    }是 { $total }。
why-not-listed = 方格裡有 <b>{ $number }</b>，但它不在要用的數裡。
why-used-up = 方格裡 <b>{ $number }</b> 的個數比要用的數裡的多。
why-first-answer = 其餘各格推不出來，就用剩下的數分情況試。這是<b>第 { $index } 個答案</b>。
why-answer = 這是<b>第 { $index } 個答案</b>。
why-example = 當 { $values } 時，每條線的{ $lines ->
    [product] 乘積
    *[sum] 總和
    }都是 <b>{ $total }</b>。拖曳滑桿換一個答案，各條線始終相等。
why-example-letters = 每條線的{ $lines ->
    [product] 乘積
    *[sum] 總和
    }都是 { $formula }，當 { $values } 時就是 <b>{ $total }</b>。拖曳滑桿換一個答案，各條線始終相等。
why-powers = 把每個數當作 2 的指數。同底數的冪相乘，指數相加，而 { $addition } = { $sum }，所以每條線的乘積都是 <b>{ $product }</b>。

## A step's result

so-cell = 由此得到 { $working }<b>{ $value }</b>。
so-total = 所以每條線的{ $lines ->
    [product] 乘積
    *[sum] 總和
    }都是 <b>{ $value }</b>。
so-letter = 所以 <b>{ $letter } = { $value }</b>。
so-equation = 即 { $left } = { $right }，解得 <b>{ $letter } = { $value }</b>。
so-clash = 可是 <b>{ $left } 不等於 { $right }</b>，所以無解。
so-irrational = <b>沒有哪個整數或分數</b>能做到。
so-case = { $count ->
    [1] 所以填 <b>{ $value }</b>。
    *[other] 只有填 <b>{ $value }</b>，其餘各格才填得完。
    }
so-no-case = <b>哪種情況都填不完</b>，所以無解。

## What a hint asks, in the result's place

ask-cell = 實線框起來的一格應該填多少？
ask-equation = 由此能得到什麼方程式？
ask-cases = 試試看其餘各格能不能填完。
ask-clash = 方格裡現有的數不可能都對。
ask-values = 你填的數已經確定了文字符號的值。把還含有文字符號的格子算出來。
ask-choice = 現在沒有哪一格能直接算出。在快填滿的一條線上試一個數，看看會怎樣。

## The reasons by name, in full and for the scrubber

reason-times = { $count ->
    [1] { $reason }
    *[other] { $reason }（{ $count } 步）
    }
worked-reason = { $reason }：
reason-full-line = 由填滿的線求{ $lines ->
    [product] 幻積
    *[sum] 幻和
    }
reason-one-blank = 只缺一個數的線
reason-total = 所有數合起來
reason-crossing = 兩條相交的線
reason-centre = { $lines ->
    [product] 幻積是中心數的立方
    *[sum] 幻和是中心數的三倍
    }
reason-opposite = 相對的兩格與中心
reason-corner = 角落與遠處的邊格
reason-letter = 設未知數
reason-equation = 建立方程式
reason-substitute = 代入
reason-cases = 分情況試
reason-clash = 出現矛盾
reason-choice = 用文字符號代表未定的格子
reason-answer = 分情況得到的答案
reason-example = 舉一個例子
reason-powers = 2 的冪
short-full-line = 滿線
short-one-blank = 缺一格
short-total = 全部數
short-crossing = 相交
short-centre = 中心
short-opposite = 相對
short-corner = 角落
short-letter = 設元
short-equation = 方程式
short-substitute = 代入
short-cases = 試數
short-clash = 矛盾
short-choice = 符號
short-answer = 答案
short-example = 例子
short-powers = 冪
solution-set-again = 更新到習題裡
ask-suppose = 先在標出的格子裡試一個數，再順著各條線往下推。推出矛盾就換一個。
