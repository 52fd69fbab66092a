# reads 1 number
def main():
    n = int(input("Start: "))
    while True:
        n += 1
        for d in range(2, n):
            if n % d == 0:
                break
        else:
            if n > 1:
                print(f"Next: {n}")
                return

main()
