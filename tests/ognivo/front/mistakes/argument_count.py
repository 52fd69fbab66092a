def area(width, height):
    return width * height
print(area(3))
plot(1)
