# reads 1 number
def reverse(n) -> u16:
    result: u16 = 0
    while n:
        n, digit = divmod(n, 10)
        result = result * 10 + digit
    return result

number = int(input())
print(f"{number} -> {reverse(number)}")
