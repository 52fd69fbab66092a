n = 5
wide: i16 = -300
for value in (0, 9, 255):
    print(f"{value:3}|{value:<4}|{value:^5}|{value:03d}|{value:08b}|{value:x}|{value:*>4X}")
    wide += value
    print(f"{wide:6}|{wide:06}|{wide:<6}|{wide:x}|{value = }|{value + 0=:2}")
for word in ("a", "abc", "abcdef"):
    print(f"[{word:5}][{word:>5}][{word:.^6}] {word = }")
for i in range(3):
    print(" " * (2 - i) + "*" * (2 * i - 1), i // 2 * "ab", sep="|" * i)
print([1, 2], (3,), (4, "five"), [(6, [7])], *[8, 9], sep=", ")
print(*range(n - 5), "alone", *reversed(range(n)), sep="")
