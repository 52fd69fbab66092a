# Reads three temperatures from the host, and tells it each time whether to heat.
def sense(): ...
def heat(on): ...


for hour in range(3):
    heat(sense() < 20)
print("done")
