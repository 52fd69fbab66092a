step = read()
for i in range(0, 10, step):
    print(i)
