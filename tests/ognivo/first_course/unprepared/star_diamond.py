n = int(input())
# top half
i = 1
while i <= n:
    print(" " * (n - i), end="")
    print("* " * i)
    i += 1
# bottom half
for i in range(n - 1, 0, -1):
    print(" " * (n - i), end="")
    print("* " * i)
