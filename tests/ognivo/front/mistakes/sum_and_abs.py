a = [1, 2, 3]
print(sum(a))
print(abs(a[0] - a[1]))
print(max(a))
