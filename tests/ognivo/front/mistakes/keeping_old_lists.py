last = [[0, 0], [0, 0]]
while True:
    last[keys() & 1] = [read(), read()]
