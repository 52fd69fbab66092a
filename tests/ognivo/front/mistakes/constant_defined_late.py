def show():
    print(LIMIT)
def main():
    show()
main()
LIMIT = 10
