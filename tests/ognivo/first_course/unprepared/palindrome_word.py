def is_palindrome(word):
    return word == word[::-1]

for w in ["level", "apple", "noon"]:
    print(w, "yes" if is_palindrome(w) else "no")
