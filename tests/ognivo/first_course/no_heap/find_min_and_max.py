# reads 5 numbers
values = [int(input()) for _ in range(5)]
smallest = values[0]
biggest = values[0]
for v in values:
    if v < smallest:
        smallest = v
    if v > biggest:
        biggest = v
print(f"min={smallest} max={biggest}")
