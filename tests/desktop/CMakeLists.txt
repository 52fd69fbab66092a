iskra_tests(desktop iskra::desktop)
