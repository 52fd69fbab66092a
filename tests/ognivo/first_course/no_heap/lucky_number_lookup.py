# reads 1 number
lucky = [3, 7, 13, 21]
guess = int(input("Guess: "))
if guess in lucky:
    print("Lucky!")
    print("Position", lucky.index(guess) + 1)
else:
    print("Try again")
