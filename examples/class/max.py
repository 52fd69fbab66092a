# Reads two numbers, and prints the larger one.
print(max(read(), read()))
