x = 1
print(х + 1)
