N = 20
prime = [True] * (N + 1)
prime[0] = prime[1] = False
for i in range(2, N + 1):
    if prime[i]:
        print(i)
        for j in range(i * i, N + 1, i):
            prime[j] = False
