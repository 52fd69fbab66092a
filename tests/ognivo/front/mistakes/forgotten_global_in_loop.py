total = 0
def add_up(n):
    for i in range(n):
        total += i
add_up(4)
