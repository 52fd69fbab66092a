def sign(x):
    if x > 0:
        return 1
print(sign(read()))
