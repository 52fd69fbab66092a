iskra_tests(host iskra::host)
