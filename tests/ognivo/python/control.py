from random import randint

calls = 0


def noisy(n, step=1, label="call"):
    global calls
    calls += step
    print(label, n)
    return n


def main():
    for n in (7, 9):
        for d in range(2, n):
            if n % d == 0:
                break
        else:
            print(n, "is prime")
    left = 3
    while (left := left - 1) > 0:
        print(left)
    else:
        print("done")
    print(calls, noisy(1), calls, noisy(label="named", n=noisy(2, 5)), calls)
    print("a", "b" if noisy(0) else noisy(4), noisy(3) in (noisy(3), noisy(5)))
    print(any(noisy(i) for i in range(3)), any([noisy(i) for i in range(3)]))
    print(randint(4, 4), min(i for i in range(9) if i > 4))
    assert calls > 0, "nothing was called"


if __name__ == "__main__":
    main()


def walk(n, start=(1, "a")):
    for step in (n, 1):
        print(step, start, max([n, 2]))
    if n > 0:
        walk(n - 1, (n, "b"))


walk(2)
