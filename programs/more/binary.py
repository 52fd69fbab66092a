# Prints a number in binary, as eight digits.
n = read()
for bit in range(7, -1, -1):
    print(n >> bit & 1, end="")
print()
