i = 7
while i >= 0:
    plot(i, 0)
    i -= 1
print(max(0, i - 1))
