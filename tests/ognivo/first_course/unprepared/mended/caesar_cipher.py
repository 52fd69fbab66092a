message = "HELLO"
shift = int(input("Shift: "))
for letter in message:
    code = (ord(letter) - ord("A") + shift) % 26
    print(chr(code + ord("A")), end="")
print()
