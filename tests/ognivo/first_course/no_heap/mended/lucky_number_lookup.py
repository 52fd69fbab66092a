# reads 1 number
lucky = [3, 7, 13, 21]
guess = int(input("Guess: "))
if guess in lucky:
    print("Lucky!")
    i = 0
    while i < len(lucky) and lucky[i] != guess:
        i += 1
    print("Position", i + 1)
else:
    print("Try again")
