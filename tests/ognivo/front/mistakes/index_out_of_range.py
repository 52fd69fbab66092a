a = [1, 2, 3]
print(a[3])
print(a[len(a)])
