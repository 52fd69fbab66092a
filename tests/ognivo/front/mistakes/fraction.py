half = 0.5
print(half)
