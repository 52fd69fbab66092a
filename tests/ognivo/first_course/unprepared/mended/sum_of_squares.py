def sum_of_squares(n) -> u16:
    """Return 1*1 + 2*2 + ... + n*n."""
    return sum(i ** 2 for i in range(1, n + 1))


if __name__ == "__main__":
    n = int(input())
    print(sum_of_squares(n))
