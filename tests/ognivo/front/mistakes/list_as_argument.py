a = [3, 1, 2]
def first(items):
    return items[0]
print(first(a))
