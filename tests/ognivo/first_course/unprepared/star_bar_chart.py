values = [int(x) for x in input().split()]
for i, v in enumerate(values, 1):
    stars = "*" * v
    print(f"{i}: {stars}")
