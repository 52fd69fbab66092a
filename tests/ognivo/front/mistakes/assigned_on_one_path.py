if read() > 5:
    big = 1
print(big)
