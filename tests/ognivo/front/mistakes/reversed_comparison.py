x = read()
if x => 5:
    print(x)
