n = int(input())
factors = [0] * 8
count = 0
d = 2
while n > 1:
    if n % d == 0:
        factors[count] = d
        count += 1
        n //= d
    else:
        d += 1
print("Factors: [", end="")
for i in range(count):
    print(factors[i], end=", " if i < count - 1 else "")
print("]")
