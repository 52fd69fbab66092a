class = 7
