matrix = [[0] * 3] * 2
for i in range(2):
    row = [int(input()) for _ in range(3)]
    matrix[i] = row

for c in range(3):
    for r in range(2):
        print(matrix[r][c], end=" ")
    print()
