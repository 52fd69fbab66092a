marks = [0] * 10
n = int(input("How many? "))
for i in range(n):
    marks[i] = int(input(f"Mark {i + 1}: "))
total: u16 = sum(marks)
print("Total", total)
print("Average", total // n)
