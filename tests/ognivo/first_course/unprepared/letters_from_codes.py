codes = input("Codes: ").split()
i = 0
while i < len(codes):
    print(chr(int(codes[i])), end="")
    i = i + 1
print()
