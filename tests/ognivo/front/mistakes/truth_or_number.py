found = False
if read() > 9:
    found = 1
print(found)
