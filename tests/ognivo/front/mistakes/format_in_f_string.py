x = read()
print(f"{x:3}")
