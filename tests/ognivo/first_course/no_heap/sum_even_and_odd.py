# reads 6 numbers
even = odd = 0
count = 0
while count < 6:
    x = int(input("Number? "))
    if x % 2 == 0:
        even = even + x
    else:
        odd = odd + x
    count = count + 1
print("Even", even)
print("Odd", odd)
