max = read()
print(max(max, 3))
