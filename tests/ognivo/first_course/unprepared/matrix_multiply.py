a = [[1, 2], [3, 4]]
b = [[2, 0], [1, 3]]
for i in range(2):
    for j in range(2):
        cell = 0
        for k in range(2):
            cell += a[i][k] * b[k][j]
        print(f"{cell:4}", end="")
    print()
