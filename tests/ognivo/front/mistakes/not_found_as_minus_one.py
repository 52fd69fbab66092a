def find(items, wanted):
    for i, item in enumerate(items):
        if item == wanted:
            return i
    return -1

place = find([4, 8, 15], read())
if place >= 0:
    print(place)
