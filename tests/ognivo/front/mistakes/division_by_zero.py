N = 0
print(read() // N)
