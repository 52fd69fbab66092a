message = "HELLO"
shift = int(input("Shift: "))
secret = ""
for letter in message:
    code = (ord(letter) - ord("A") + shift) % 26
    secret += chr(code + ord("A"))
print(secret)
