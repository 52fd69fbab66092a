count = read()
print(cuont)
