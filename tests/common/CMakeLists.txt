iskra_tests(common iskra::common)
