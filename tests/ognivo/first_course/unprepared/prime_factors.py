n = int(input())
factors = []
d = 2
while n > 1:
    if n % d == 0:
        factors.append(d)
        n //= d
    else:
        d += 1
print("Factors:", factors)
