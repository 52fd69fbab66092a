def f():
    a = [0] * 4
    return a[1]
print(f())
