# reads 1 number
def reverse(n):
    result = 0
    while n:
        n, digit = divmod(n, 10)
        result = result * 10 + digit
    return result

number = int(input())
print(f"{number} -> {reverse(number)}")
