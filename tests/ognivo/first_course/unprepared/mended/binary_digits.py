n = int(input("Decimal: "))
bit = 128
while bit > max(n, 1):
    bit //= 2
print("Binary: ", end="")
while bit > 0:
    print(n // bit % 2, end="")
    bit //= 2
print()
