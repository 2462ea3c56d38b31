# Characters that folding rewrites, beside case, width and traditional script.
variants:
  ￥: ¥
  ﹕: ":"
  ∶: ":"
  ﹐: ","
  ｡: 。
  ､: 、
  〜: "~"
  −: "-"
  ‐: "-"
  ‑: "-"
  –: "-"
  ○: 〇
  妳: 你

# A CSV file of values that starts with one of these probably has a header.
headings: [value, values, name, 值, 名称, 名字, 标准值]
