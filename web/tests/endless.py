x = 0
while True:
    x = (x * 5 + 1) & 255
    plot(x, x >> 3)
