x = read()
y = 2x
z = 2(x + 1)
w = x(x + 1)
