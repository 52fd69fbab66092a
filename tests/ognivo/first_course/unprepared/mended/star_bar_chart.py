values = [int(input()) for _ in range(4)]
for i, v in enumerate(values, 1):
    print(f"{i}:", "*" * v)
