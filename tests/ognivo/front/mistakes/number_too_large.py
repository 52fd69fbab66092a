year = 2024
while year % 4 != 0:
    year += 1
if read() * 100 > 1000:
    print(year)
