x = read()
print("x =" x)
