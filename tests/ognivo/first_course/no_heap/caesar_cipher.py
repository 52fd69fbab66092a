# reads 1 number
message = "HELLO"
shift = int(input("Shift: "))
for ch in message:
    code = (ord(ch) - ord("A") + shift) % 26
    print(chr(code + ord("A")), end="")
print()
