total = total + read()
print(total)
