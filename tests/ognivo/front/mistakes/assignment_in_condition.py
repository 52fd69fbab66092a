x = read()
if x = 5:
    print(1)
else:
    print(0)
