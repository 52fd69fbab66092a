numbers = list(map(int, input().split()))
even = 0
odd = 0
for n in numbers:
    if n % 2 == 0:
        even += n
    else:
        odd += n
print("Even:", even)
print("Odd:", odd)
