# reads 1 number
n = int(input())
bits = [0, 0, 0, 0, 0, 0, 0, 0]
for i in range(7, -1, -1):
    bits[i] = n % 2
    n //= 2
for b in bits:
    print(b, end="")
print()
