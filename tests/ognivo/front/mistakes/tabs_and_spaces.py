if read() > 0:
	x = 1
        print(x)
