iskra_tests(front iskra::ognivo iskra::emulator)
