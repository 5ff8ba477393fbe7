print-piece-water = 水
print-piece-single = 单格船
print-piece-end = 船的一端
print-piece-middle = 中段
print-piece-any = 任意部分

print-places-of-ships = 船位于 { $places }。

print-help = 页面上是新出的谜题，每张都印有规则，答案另页附后。请用浏览器打印，A4 或 Letter 纸均可。
print-making = 正在出题。
print-count = 题数
print-count-explained = 答案另页附后。
print-save = 保存页面
print-save-explained = 在当前文件夹新建一个文件。
print-copy-link = 复制链接
print-copy-link-explained = 用浏览器打开，再从那里打印。
