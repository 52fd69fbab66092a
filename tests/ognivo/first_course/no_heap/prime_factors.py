# reads 1 number
n = int(input())
factor = 2
while n > 1:
    if n % factor == 0:
        print(factor)
        n = n // factor
    else:
        factor += 1
