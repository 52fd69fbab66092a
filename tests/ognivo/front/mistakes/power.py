x = read()
print(x ** 2)
