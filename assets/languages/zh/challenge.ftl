challenge-code-missing = 里面没有代码；请粘贴好友发来的整行内容
challenge-code-too-long = 代码太长；最多 { $limit } 个字符
challenge-code-mistyped = 代码校验失败：有字符输错、遗漏或多余。请重新复制
challenge-code-newer = 该代码来自更新版本的 battleship；请升级后使用
challenge-code-illegal = 该代码中的舰队不合规则
