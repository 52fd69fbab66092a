iskra_tests(wraps iskra::driver)
