for dx in range(-1, 2):
    print(dx)
