line = ""
for i in range(3):
    line += "*"
print(line)
for digit in str(read()):
    print(digit)
