x = read()
print((x + 1) * 2
y = x
