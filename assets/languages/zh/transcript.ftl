transcript-used-weapon =
    { $you ->
        [yes] 你使用了{ $weapon } { $aim }。
       *[no] { $name }使用了{ $weapon } { $aim }。
    }
transcript-wreck = 它位于 { $place }。
transcript-ship-hit =
    { $you ->
        [yes] 你的{ $ship }中弹了。
       *[no] { $name }的{ $ship }中弹了。
    }
transcript-ship-hit-at =
    { $you ->
        [yes] 你的{ $ship }在 { $at } 中弹。
       *[no] { $name }的{ $ship }在 { $at } 中弹。
    }
transcript-no-shot = 还没有开过炮。
transcript-hunted-ships-afloat = 未沉的军舰：{ $ships }。
transcript-ships-afloat =
    { $you ->
        [yes] 你未沉的军舰：{ $ships }。
       *[no] { $name }未沉的军舰：{ $ships }。
    }
transcript-players = { $first } 对 { $second }。
