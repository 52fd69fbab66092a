# add numbers until the user types 0
total = 0
count = 0
while True:
    x = int(input("Number? "))
    if x == 0:
        break
    total = total + x
    count = count + 1
print(f"{count} numbers")
print(f"Total {total}")
