x = read()
x == 0
x + 1 = x
