iskra_tests(opt test_differential test_figures)
