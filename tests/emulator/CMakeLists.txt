iskra_tests(emulator iskra::emulator iskra::assembler iskra::ognivo)

# These spend their time in the machine's inline code, which is compiled with them.
set_source_files_properties(alu_test.cpp fast_loop_test.cpp PROPERTIES COMPILE_OPTIONS -O1)
