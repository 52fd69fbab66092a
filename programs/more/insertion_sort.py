# Reads eight numbers, inserting each in its place, and prints them in ascending order.
N = 8
a = [0] * N
for i in range(N):
    x = read()
    j = i
    while j > 0 and a[j - 1] > x:
        a[j] = a[j - 1]
        j -= 1
    a[j] = x
for x in a:
    print(x)
