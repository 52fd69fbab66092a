x = read()
whlie x > 0:
    x -= 1
If x == 0:
    print(x)
else:
    print(1)
