a = []
a.append(read())
