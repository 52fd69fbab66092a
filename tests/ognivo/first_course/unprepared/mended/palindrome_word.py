def is_palindrome(word):
    return list(word) == list(reversed(word))

for w in ["level", "apple", "noon"]:
    print(w, "yes" if is_palindrome(w) else "no")
