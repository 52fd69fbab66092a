marks = []
n = int(input("How many? "))
for i in range(n):
    marks.append(int(input(f"Mark {i + 1}: ")))
total = sum(marks)
print("Total", total)
print("Average", total // len(marks))
