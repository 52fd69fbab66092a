WORD = "banana"
NAMES = ["zero", "I", "", "два"]


def count(text, wanted):
    return sum(c == wanted for c in text)


def describe(n):
    return "none" if n == 0 else "many"


print(count(WORD, "a"), count("x", "x"), count("", "x"), len(WORD), WORD[0], WORD[-1])
print("nan" in WORD, "" in WORD, "nab" not in WORD, "b" in WORD, WORD < "band", WORD >= "b")
print(max(WORD), min("q", "c"), chr(ord(WORD[1]) + 1), int("7"), list("ab"), describe(0))
for i, name in enumerate(NAMES):
    print(i, name, name == "I", end=";" if i < 3 else "\n")

previous = ""
for c in reversed("aab"):
    if c == previous:
        print("twice", previous, len(previous), ord(previous))
    previous = c
first, second = "xy"
print(second + first + "-" * 3 + str(5))

for name in NAMES:
    print(f"{name:>5}|{len(name)}|{name = }", NAMES)
