iskra_tests(back iskra::ognivo)
