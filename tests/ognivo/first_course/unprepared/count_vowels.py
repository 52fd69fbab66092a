text = "Hello World"
count = 0
for ch in text.lower():
    if ch in "aeiou":
        count += 1
print("Vowels:", count)
