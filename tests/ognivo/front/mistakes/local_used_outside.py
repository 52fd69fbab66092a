def ask():
    answer = read()
ask()
print(answer)
