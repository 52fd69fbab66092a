def pair(n):
    return [n, n + 1]


def total(a, b):
    return a[0] * 10 + b[0]


def following(row):
    return [row[i - 1] + row[i] if i else 1 for i in range(len(row))]


def turned(matrix):
    return [[matrix[1 - j][i] for j in range(2)] for i in range(2)]


def digits():
    seen = [3, 1, 4, 1, 5, 9]
    seen[0] += 1
    return seen[0]


kept = pair(0)
row = [1, 0, 0, 0]
square = [[1, 2], [3, 4]]
top = square[0]
n = 0
while n < 6:
    n += 1
    before = kept
    kept = pair(n)
    print(before, kept, total(pair(1), pair(2)), pair(3) == pair(4), digits())
    for item in pair(7):
        print(item, pair(n)[1], end=" ")
    row = following(row)
    if n % 3 == 0:
        top = square[0]
    square = turned(square)
    print(row, square, top)
