# reads 1 number
n = int(input("Number: "))
is_prime = n > 1
for d in range(2, n):
    if n % d == 0:
        is_prime = False
        break
if is_prime:
    print(n, "is prime")
else:
    print(n, "not prime")
