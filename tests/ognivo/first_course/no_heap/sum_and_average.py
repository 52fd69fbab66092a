# reads 5 numbers
marks = [0] * 5
for i in range(5):
    marks[i] = int(input())
total = sum(marks)
print(f"Total {total}")
print(f"Average {total // len(marks)}")
