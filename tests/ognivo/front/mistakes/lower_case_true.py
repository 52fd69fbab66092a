while true:
    print(1)
