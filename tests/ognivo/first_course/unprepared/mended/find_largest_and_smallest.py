print("Numbers: ", end="")
nums = [int(input()) for _ in range(5)]
largest = nums[0]
smallest = nums[0]
for i in range(1, len(nums)):
    n = nums[i]
    if n > largest:
        largest = n
    if n < smallest:
        smallest = n
print("Max", largest)
print("Min", smallest)
