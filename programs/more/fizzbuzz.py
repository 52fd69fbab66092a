# Counts from 1 to n, saying Fizz for multiples of 3 and Buzz for multiples of 5.
for i in range(1, read() + 1):
    if i % 3 == 0:
        print("Fizz", end="")
    if i % 5 == 0:
        print("Buzz", end="")
    if i % 3 != 0 and i % 5 != 0:
        print(i, end="")
    print()
