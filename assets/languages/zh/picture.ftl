picture-ahead-of-par = 领先标准
picture-fleet-found = 舰队命中进度
picture-lead-in-hits = 命中数领先

picture-field-with-example = { $label }（如 { $example }）

picture-sketch = { $title }，从 A1 到 { $last }。
picture-star-earned = { $goal }：已获得。
picture-star-not-earned = { $goal }：未获得。
picture-no-bars = { $title }：{ $reason }
picture-bars = { $title }，由早到晚：{ $values }。
picture-ship = { $ship }，{ $build }
picture-ships = 军舰：{ $ships }。
picture-board-with-land = 棋盘，其中 ^ 是陆地：
picture-course = { $title }。从开局到终局：{ $shares }。
