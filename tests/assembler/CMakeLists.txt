iskra_tests(assembler iskra::assembler)
