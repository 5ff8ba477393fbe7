command-rules-flag-unused = 本局自带规则，--rules 在此不起作用
command-settings-unread = { $cause }。该文件保持原样，现使用默认设置
command-no-unfinished-game = 没有未完成的对局；运行 battleship 开一局吧
command-no-finished-game = 还没有已完成的对局；请先下一局，或指定一个文件
command-needs-more = 这条命令后面还缺内容。
command-not-understood = 无法理解该命令（{ $cause }）
command-game-counts = 已完成 { $finished } 局，未完成 { $unfinished } 局。
command-attendance = { $visitors } 人在线，{ $games } 场公开对局。
