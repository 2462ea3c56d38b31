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
