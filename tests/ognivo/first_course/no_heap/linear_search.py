# reads 1 number
numbers = [4, 15, 8, 23, 42]
target = int(input("Find: "))
found = False
for i in range(len(numbers)):
    if numbers[i] == target:
        print("Found at", i)
        found = True
        break
if not found:
    print("Not found")
