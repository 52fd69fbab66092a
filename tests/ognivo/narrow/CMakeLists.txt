iskra_tests(narrow iskra::ognivo)
