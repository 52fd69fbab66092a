def is_palindrome(word):
    return all(x == y for x, y in zip(word, reversed(word)))

for w in ["level", "apple", "noon"]:
    print(w, "yes" if is_palindrome(w) else "no")
