iskra_tests(runtime iskra::assembler iskra::emulator iskra::runtime)
