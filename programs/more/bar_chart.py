# Reads eight heights, and draws a column of each.
for x in range(8):
    height = min(read(), 8)
    for y in range(height):
        plot(x, 7 - y)
