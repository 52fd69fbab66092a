# Prints the whole part of a square root, by subtracting odd numbers.
n = read()
root = 0
odd = 1
while n >= odd:
    n = n - odd
    odd = odd + 2
    root = root + 1
print(root)
