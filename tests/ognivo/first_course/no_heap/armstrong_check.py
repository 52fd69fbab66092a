# reads 1 number
n = int(input("Number: "))
hundreds = n // 100
tens = n // 10 % 10
ones = n % 10
if hundreds ** 3 + tens ** 3 + ones ** 3 == n:
    print("Armstrong")
else:
    print("Not Armstrong")
