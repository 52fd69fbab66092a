matrix = []
for i in range(2):
    row = list(map(int, input().split()))
    matrix.append(row)

for c in range(3):
    for r in range(2):
        print(matrix[r][c], end=" ")
    print()
