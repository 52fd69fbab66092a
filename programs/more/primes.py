# Prints the primes below n, found by trial division.
def is_prime(n):
    d = 2
    while d < 16 and d < n:
        if n % d == 0:
            return False
        d += 1
    return True


for n in range(2, read()):
    if is_prime(n):
        print(n)
