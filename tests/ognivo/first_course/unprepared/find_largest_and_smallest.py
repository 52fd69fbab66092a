nums = [int(n) for n in input("Numbers: ").split()]
largest = nums[0]
smallest = nums[0]
for n in nums[1:]:
    if n > largest:
        largest = n
    if n < smallest:
        smallest = n
print("Max", largest)
print("Min", smallest)
