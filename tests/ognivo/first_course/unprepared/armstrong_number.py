n = int(input("Number: "))
digits = str(n)
total = 0
for d in digits:
    total += int(d) ** len(digits)
if total == n:
    print("Armstrong")
else:
    print("Not Armstrong")
