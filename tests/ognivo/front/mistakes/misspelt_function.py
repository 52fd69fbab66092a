pritn(1)
Plot(1, 2)
