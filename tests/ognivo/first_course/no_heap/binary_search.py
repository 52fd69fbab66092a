# reads 1 number
def search(items, key):
    low, high = 0, len(items) - 1
    while low <= high:
        mid = (low + high) // 2
        if items[mid] == key:
            return mid
        elif items[mid] < key:
            low = mid + 1
        else:
            high = mid - 1
    return -1

data = [2, 7, 12, 19, 31, 50]
print("Index:", search(data, int(input("Key: "))))
