def main():
    seen = [0] * 5
    for n in range(5):
        x = int(input("> "))
        if any(seen[i] == x for i in range(n)):
            print("Repeat:", x)
            return
        seen[n] = x
    print("No repeats")


if __name__ == '__main__':
    main()
