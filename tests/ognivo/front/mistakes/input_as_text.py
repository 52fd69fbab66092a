name = input()
numbers = list(map(int, input().split()))
