def binary_search(arr, x):
    low, high = 0, len(arr) - 1
    while low <= high:
        mid = (low + high) // 2
        if arr[mid] == x:
            return mid
        elif arr[mid] < x:
            low = mid + 1
        else:
            high = mid - 1
    return 255

data = [2, 5, 11, 17, 24, 31, 48]
result = binary_search(data, int(input("Key: ")))
if result == 255:
    print("Missing")
else:
    print(f"Index {result}")
