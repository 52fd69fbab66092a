x = read(
if x > 300
    pritn(x)
y = x / 2
plot(y)
