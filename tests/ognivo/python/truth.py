def is_even(n) -> bool:
    return n % 2 == 0


flags = [is_even(n) for n in range(4)]
print(flags, any(flags), all(flags), sum(flags), not flags[0], flags[0] & flags[1])
print(int(flags[0]), bool(3), bool(""), flags[0] + flags[2], f"{flags[0]} {flags[0]:d}")
print(flags[1] or flags[0], 0 or 5, "yes" if flags[0] else 0, 7 if flags[1] else False)
