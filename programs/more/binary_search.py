# Prints where a number stands among the squares, or 255 if it is not one.
squares = [0, 1, 4, 9, 16, 25, 36, 49, 64, 81, 100, 121, 144, 169, 196, 225]


def find(x):
    low, high = 0, len(squares)
    while low < high:
        middle = (low + high) // 2
        if squares[middle] == x:
            return middle
        if squares[middle] < x:
            low = middle + 1
        else:
            high = middle
    return 255


print(find(read()))
