def descend(n):
    pair = [n, 0]
    if n > 0:
        descend(n - 1)
    return pair[0]
print(descend(read()))
