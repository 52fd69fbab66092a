# Draws a staircase and its mirror image, with the help of a routine in assembly:
#     ognivo mirror.py reverse_bits.asm
def reverse_bits(row): ...


row = 0
for y in range(4):
    row = row >> 1 | 128
    screen[y] = row | reverse_bits(row)
print(reverse_bits(read()))
