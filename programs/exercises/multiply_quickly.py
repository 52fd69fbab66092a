# The exercise: read two numbers and print their product, modulo 256, in as few cycles as you can.
# This is the reference. It says what is right, not what is quick.
print(read() * read())
