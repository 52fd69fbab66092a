# The exercise: be the compiler. Write assembly for this program, in as few bytes as you can.
a = read()
b = read()
print((a + b) * 3 - (a & b | 1))
