# reads 1 number
def repeat(ch, times):
    while times > 0:
        print(ch, end="")
        times -= 1

if __name__ == "__main__":
    n = int(input())
    for row in range(-n + 1, n):
        repeat(" ", abs(row))
        repeat("*", 2 * (n - abs(row)) - 1)
        print()
