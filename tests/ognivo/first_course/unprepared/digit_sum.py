num = int(input("Number: "))
s = 0
while num > 0:
    s += num % 10
    num //= 10
print("Digit sum:", s)
