n = int(input("Decimal: "))
bits = ""
if n == 0:
    bits = "0"
while n > 0:
    bits = str(n % 2) + bits
    n = n // 2
print("Binary: " + bits)
