shared-heading = { $title }（{ $rules }）
shared-heading-of-practice = { $title }（{ $rules }，练习）
shared-gave-up-after-shots = { $shots } 炮后放弃
shared-gave-up-after-turns = { $turns } 回合后放弃
shared-streak = 连续 { $days } 天
