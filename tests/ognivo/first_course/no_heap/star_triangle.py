# reads 1 number
rows = int(input("Rows: "))
for i in range(1, rows + 1):
    print("*" * i)
