matrix = [[1, 2, 3],
          [4, 5, 6]]
for c in range(len(matrix[0])):
    for r in range(len(matrix)):
        print(f"{matrix[r][c]:3}", end="")
    print()
