x = 3
dx = 1
if read() == 0:
    dx = -1
if dx > 0:
    x += 1
