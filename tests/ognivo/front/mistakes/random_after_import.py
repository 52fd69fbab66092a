import random
print(random() % 6)
print(random.choice([1, 2]))
