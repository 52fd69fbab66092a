width, height = map(int, input("Size: ").split())
for r in range(height):
    for c in range(width):
        if r == 0 or r == height - 1 or c == 0 or c == width - 1:
            print("*", end="")
        else:
            print(" ", end="")
    print()
