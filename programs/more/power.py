# Raises a number to a power (modulo 256) by repeated squaring.
base = read()
exponent = read()
result = 1
while exponent != 0:
    if exponent & 1 == 1:
        result = result * base
    base = base * base
    exponent >>= 1
print(result)
