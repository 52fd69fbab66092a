STEPS = [(0, -1), (1, 0)]
y: i8 = 3
for dx, dy in STEPS:
    y += dy
