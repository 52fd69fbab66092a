x = read()
while x > 0
    x = x - 1
