plot(8, 8)
