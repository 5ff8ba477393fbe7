odds-all-sunk = 军舰已全部击沉。
odds-percent = { $figure }%
odds-chance-of-cell = { $at }（{ $percent }）
odds-map-key = 概率为百分比，按 . : + # 递增。
odds-map-key-with-best = 概率为百分比，按 . : + # 递增，* 为最佳落点。

odds-sampled = 抽样估算：阵形多得数不完
odds-rough = 粗略估算：棋盘太满，无法计数或抽样
odds-layouts = { $figure } 种阵形
odds-thousands-separator = ,
odds-very-many-layouts = { $figure } 种阵形
