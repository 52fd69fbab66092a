def area(w, h) -> u16:
    return w * h


def signs(a: i16, b: i16):
    print(a // b, a % b, a >> 1, abs(a), -a, ~a, min(a, b), max(a, b, 0), divmod(a, b))


signs(-7, 2)
signs(7, -2)
signs(-32767, 255)
print(area(255, 255), area(h=3, w=200) - 1000)

seed: u16 = 1
for _ in range(5):
    seed = (seed * 25173 + 13849) & 0xFFFF
    print(seed, (seed * 1103515245 + 12345) % 65536, seed * seed % 256)

LIMIT = 1000
DOWN = -1
n: i16
for n in range(LIMIT, 995, DOWN):
    print(n, n - LIMIT, (n - LIMIT) ** 3, 2 ** (LIMIT - n))
print(LIMIT, -1, LIMIT // 8 + 1, sum(range(101)))

steps: list[i8] = [-1, 0, 1]
print([step * 100 for step in steps], sum(steps), min(steps), -1 in steps)
dx: i8
for dx in (-128, 127):
    print(dx + (-1, 1)[dx > 0], dx in (-128, 300), (dx, 1) < (0, 0))

a, b = 3, 200
a += 0
print(abs(a - b), *range(a - 1, -1, -1), *range(b + 53, b + 56))
for i in range(2 * a - 7):
    print("never")
for i in range(b, 0, -a * 30):
    print(i)

wide: u16
stride: u16
for stride in (15000, 15001):
    for wide in reversed(range(0, 60000, stride)):
        print(wide, *zip(range(wide, 0, -stride), "abc"), *enumerate(range(wide, 0)))

for i, (dx, wide) in enumerate(zip(reversed([-1, 2]), (300, 1))):
    print(i, dx, wide)
