print(f"{read():.2f}")
