n = int(input("Number: "))
length = 1 + (n > 9) + (n > 99)
total = 0
rest = n
while rest > 0:
    total += (rest % 10) ** length
    rest //= 10
if total == n:
    print("Armstrong")
else:
    print("Not Armstrong")
