print(max(read(), read()))
