# reads 1 number
def is_prime(n):
    if n < 2:
        return False
    i = 2
    while i * i <= n:
        if n % i == 0:
            return False
        i += 1
    return True

limit = int(input("Limit: "))
for k in range(limit + 1):
    if is_prime(k):
        print(k, end=" ")
print()
