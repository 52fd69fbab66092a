# Reads six numbers, reverses their list in place and prints it.
a = [0] * 6
for i in range(len(a)):
    a[i] = read()
i, j = 0, len(a) - 1
while i < j:
    a[i], a[j] = a[j], a[i]
    i += 1
    j -= 1
for x in a:
    print(x)
