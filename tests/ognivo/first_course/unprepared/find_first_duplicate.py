def main():
    seen = []
    for _ in range(5):
        x = int(input("> "))
        if x in seen:
            print("Repeat:", x)
            return
        seen.append(x)
    print("No repeats")


if __name__ == '__main__':
    main()
