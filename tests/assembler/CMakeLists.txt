iskra_tests(assembler iskra::assembler iskra::emulator)
