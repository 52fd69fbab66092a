iskra_tests(driver iskra::driver iskra::emulator)
