answer = 0
if read() == "1":
    answer = "yes"
