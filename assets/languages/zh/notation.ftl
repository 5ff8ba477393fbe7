notation-foreign-letter =
    “{ $letter }”{ $script ->
        [Greek] 是希腊字母
        [Cyrillic] 是西里尔字母
        [Hebrew] 是希伯来字母
        [Arabic] 是阿拉伯字母
        [Korean] 是韩文字母
       *[other] 属于 { $script } 文字
    }；{ $columns ->
        [yes] 各列
       *[no] 各行
    }用的是拉丁字母 A 到 { $last }
