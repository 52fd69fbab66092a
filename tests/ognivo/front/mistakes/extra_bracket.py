x = read())
print(x)
