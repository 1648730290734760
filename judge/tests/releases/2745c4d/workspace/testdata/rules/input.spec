# Many kinds of lines, types and rules.
t
repeat t
  n m
  a[n]
  [p[n]]
  repeat n-1
    u v
  repeat m
    from to
  boss[n-1]
  blank
  repeat 2
    one of
      1 l r
      "add" x
h w
repeat h
  row
repeat 3
  d[3]
prime sign ratio flag answer
brackets
unwritten k
rising[k] 0
title
"END"

1 <= t <= 10^2
3 <= n <= 2*10^2
sum n <= 300
0 <= m <= min(n*(n-1)/2, 50)
-10^9 <= a <= 10^9
a: non-decreasing
a: distinct # guessed
p: permutation of 1..n
u v: tree on 1..n
from to: simple directed acyclic graph on 1..n
boss: parents on 1..n
1 <= l <= r <= n
0 <= x <= 100
x % 2 = 0
3 <= h, w <= 20
h*w <= 100
row: string of ".#S"
|row| = w
row: exactly 1 of "S" over all rows
row: border is "#"
0 <= d <= 9
d: symmetric
d: diagonal is 0
2 <= prime <= 1000
prime: prime
sign: one of -1 1
ratio: real with 2 decimals
0 <= ratio <= 1
flag: true or false
answer: string
answer: one of "yes" "no"
brackets: string of "()"
2 <= |brackets| <= 20
brackets: balanced brackets
1 <= k <= 9
1 <= rising <= 99
rising: increasing
title: text of "a-z "
1 <= |title| <= 30
title: first is "a-z"
