# Prints the moves that take a tower of discs from peg 1 to peg 3.
def move(discs, source, target):
    if discs == 0:
        return
    spare = 6 - source - target
    move(discs - 1, source, spare)
    print(source, "->", target)
    move(discs - 1, spare, target)


move(read(), 1, 3)
