x = read()
print("x = " + str(x) + "!")
name = "Anna"
