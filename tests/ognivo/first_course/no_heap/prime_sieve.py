SIZE = 16
prime = [True] * SIZE
prime[0] = prime[1] = False
for i in range(2, SIZE):
    if prime[i]:
        print(i)
        for j in range(i * 2, SIZE, i):
            prime[j] = False
