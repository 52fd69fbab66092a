x = read()
y = x – 1
