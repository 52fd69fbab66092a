score = 0
def hit():
    score += 1
hit()
print(score)
