# reads 1 number
def largest_digit(n: int) -> int:
    best = 0
    while n != 0:
        best = max(best, n % 10)
        n = n // 10
    return best


if __name__ == '__main__':
    value = int(input('Value: '))
    print('Largest:', largest_digit(value))
