# Draws a checkerboard.
for y in range(8):
    for x in range(8):
        if (x + y) % 2 == 0:
            plot(x, y)
