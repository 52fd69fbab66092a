x = read()
print(x / 2)
x /= 2
