grid = [[2, 7, 6], [9, 5, 1], [4, 3, 8]]
for row in grid:
    total = 0
    for x in row:
        total += x
    print("Row", total)
print("Diagonal", grid[0][0] + grid[1][1] + grid[2][2])
