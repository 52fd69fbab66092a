text = "Hello World"
count = 0
for ch in text:
    if "A" <= ch <= "Z":
        ch = chr(ord(ch) + 32)
    if ch in "aeiou":
        count += 1
print("Vowels:", count)
