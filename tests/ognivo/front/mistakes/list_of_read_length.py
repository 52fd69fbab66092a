n = read()
a = [0] * n
a[0] = 1
