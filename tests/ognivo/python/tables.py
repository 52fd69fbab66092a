POINTS = [(0, 1), (2, 3), (4, 5)]
grid = [[row * 3 + column for column in range(3)] for row in range(2)]
shared = [[0] * 2] * 2
apart = [[0] * 2 for _ in range(2)]
shared[0][0] = apart[0][0] = 1
print(shared, apart, grid, len(grid), len(grid[0]))

grid[0], grid[1] = grid[1], grid[0]
grid[0][-1] += 10
print(grid, [list(row) for row in reversed(grid)], max(max(row) for row in grid))


def double(items):
    for i in range(len(items)):
        items[i] *= 2
    return items


def ends(items):
    return items[0], items[-1]


short, long = [1], [1, 2, 3]
same = double(long)
same[0] = 9
print(double(short), long, ends(long), ends(short), short < long, long == [9, 4, 6])
for i, ((x, y), z) in enumerate(zip(POINTS, long), start=1):
    print(i, x, y, z, (x, y) != (2, 3), (y - 1, y) in POINTS)
print([x + y for x, y in POINTS], 4 in range(0, 9, 2), 5 not in (1, 2, 3, 4, 5, 6))
