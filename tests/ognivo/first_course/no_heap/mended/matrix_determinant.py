# reads 4 numbers
def det(m) -> i16:
    return m[0][0] * m[1][1] - m[0][1] * m[1][0]

def main():
    m = [[0, 0], [0, 0]]
    for i in range(2):
        for j in range(2):
            m[i][j] = int(input("Entry: "))
    print("Det =", det(m))

if __name__ == "__main__":
    main()
