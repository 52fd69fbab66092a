print("Codes: ", end="")
codes = [int(input()) for _ in range(3)]
i = 0
while i < len(codes):
    print(chr(int(codes[i])), end="")
    i = i + 1
print()
