# reads 1 number
def sum_squares(n):
    """Add up the first n squares."""
    return sum(i ** 2 for i in range(1, n + 1))


def main():
    n = int(input("n: "))
    print(sum_squares(n))


if __name__ == "__main__":
    main()
