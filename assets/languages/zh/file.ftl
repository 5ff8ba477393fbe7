file-not-text = 这不是 UTF-8 文本；请另存为 UTF-8
file-at-line = 第 { $line } 行：{ $message }
file-not-ordinary = { $path }：不是普通文件
file-cannot-be-opened = 无法打开
file-cannot-be-read = 无法读取
file-too-large = 太大；请勿超过 { $kibibytes } KiB
file-cannot-write = 无法写入 { $path }
file-cannot-be-deleted = { $path } 无法删除
file-game-open-elsewhere = 该对局已在另一个 battleship 中打开；请先在那边关闭
file-no-home-folder = 没有主文件夹；请用 BATTLESHIP_HOME 指定一个
file-no-current-folder = 找不到当前文件夹
file-read-only = { $path } 是只读的
file-not-a-table = { $file } 中的 { $key } 不是 [table]
file-from-newer-version = 它来自更新版本的 battleship；请升级后使用

file-move-not-stored = 这一步未能保存，所以没有执行：{ $reason }
file-game-cannot-begin = 对局无法开始：{ $reason }
file-puzzles-being-saved-elsewhere = 另一个 battleship 正在保存谜题
file-training-not-saved = 训练未能保存：{ $error }
file-settings-not-saved = 设置未能保存：{ $error }
file-puzzle-open-elsewhere = 该谜题已在另一个 battleship 中打开；请先在那边关闭
file-too-many-puzzles = 你有 { $count } 道谜题没做完；请完成一道，或清空它的标记
file-puzzles-too-large = 没做完的谜题占用空间过多；请完成一道，或清空它的标记

file-puzzle-number = 谜题 { $number }
file-puzzle-cells-off-grid = “{ $cells }”在棋盘之外
file-puzzle-strokes-miscounted = 记录的步数多于实际步数

file-game-from-newer-version = 由更新版本的 battleship 保存（格式为 { $version }，本版本最高支持 { $newest }）；请升级后打开
file-game-damaged = 对局已损坏：{ $reason }
file-damage-player-number = 玩家只能是 1 或 2
file-damage-seed = 随机种子不是数字
file-damage-fleet-missing = 缺少一支舰队
file-damage-not-a-move = 这不是一步棋
file-damage-belief = 电脑的预判与规则不符
file-damage-refereed = 有裁判的对局需要 [refereed]
file-damage-daily-without-date = 每日舰队缺少日期
file-damage-mode = 只有人机对局才有难度，只有联网对局才有 [network]
file-damage-weapon-in-mid-turn = 在回合中途使用了武器

file-unknown-name =
    { $kind ->
        [themes] 没有名为“{ $name }”的主题
       *[rules] 没有名为“{ $name }”的规则
    }；{ $takes_a_path ->
        [yes] 可选 { $choices }，或给出文件路径
       *[no] 可选 { $choices }
    }
file-name-needs-a-letter = 名称里要有文字或数字
file-name-of-a-preset = 已有内置规则叫“{ $name }”；请换一个名称
file-name-taken = 你已有 { $stem }.toml；请换一个名称
file-not-a-colour = “{ $text }”不是颜色；请写 "#1a2b3c"、"default"，或 "blue"、"bright-red" 之类的名称

file-curly-quotes = { $key } 用了弯引号；请改用英文直引号，"像这样"
file-backslash = { $key } 的双引号里有 \；请改用单引号
file-not-a-setting = “{ $line }”不是设置项；请写成 key = value，或删掉这一行
file-missing-field = 缺少字段 { $field }；请补上
file-wrong-kind-of-line =
    { $wanted ->
        [switch] { $line } 的类型不对；请写 true 或 false，不加引号
        [list] { $line } 的类型不对；请写成列表，或带双层方括号的 [[tables]]
        [table] { $line } 的类型不对；请写成 [table]，并在下面列出各键
       *[string] { $line } 的类型不对；请加上引号
    }
file-wrong-kind-of-value =
    { $wanted ->
        [switch] { $key } 不能是 { $value }；请写 true 或 false，不加引号
        [list] { $key } 不能是 { $value }；请写成列表，或带双层方括号的 [[tables]]
        [table] { $key } 不能是 { $value }；请写成 [table]，并在下面列出各键
       *[string] { $key } 不能是 { $value }；请加上引号
    }
file-expected-time = 请写日期或时间，如 2026-01-31 或 2026-01-31T18:00:00Z

file-expected-word = 请写一个词，并加上引号
file-expected-number = 请写不加引号的整数，如 4
file-expected-list = 请写一个列表，每项都加上引号
file-expected-keys = 请写加引号的按键，或 ["r", "Space"] 这样的列表
