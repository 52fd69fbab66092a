# Reads numbers up to a 0, and prints how many there were, the least and the greatest.
count = 0
least = 255
greatest = 0
x = read()
while x != 0:
    count += 1
    least = min(least, x)
    greatest = max(greatest, x)
    x = read()
print(count, least, greatest)
