# reads 2 numbers
def draw_box(width, height):
    for r in range(height):
        for c in range(width):
            if r == 0 or r == height - 1 or c == 0 or c == width - 1:
                print('*', end='')
            else:
                print(' ', end='')
        print()

w = int(input('Width: '))
h = int(input('Height: '))
draw_box(w, h)
