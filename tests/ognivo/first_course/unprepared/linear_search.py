items = [14, 3, 42, 23, 8, 16]
target = int(input("Find: "))
position = -1
for i in range(len(items)):
    if items[i] == target:
        position = i
        break
if position == -1:
    print("Not found")
else:
    print("Found at", position)
