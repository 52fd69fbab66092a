x = read()
x++
if x > 1 && x < 5:
    print(x)
if !x:
    print(0)
// the end
