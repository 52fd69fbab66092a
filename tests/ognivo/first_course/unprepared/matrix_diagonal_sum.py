def diagonal(m):
    total = 0
    for i in range(len(m)):
        total += m[i][i]
    return total

grid = [[2, 7, 6],
        [9, 5, 1],
        [4, 3, 8]]
for row in grid:
    print(*row)
print(f"Diagonal: {diagonal(grid)}")
