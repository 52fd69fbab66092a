# iskra_benchmark(NAME LIBRARY...): the program build/benchmarks/NAME, of NAME.cpp.
function(iskra_benchmark name)
    add_executable(${name}_benchmark ${name}.cpp)
    set_target_properties(${name}_benchmark PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    target_link_libraries(${name}_benchmark PRIVATE test_support ${ARGN})
endfunction()

iskra_benchmark(cost)
add_dependencies(cost_benchmark ognivo)
iskra_benchmark(passes test_differential test_figures)
iskra_benchmark(quality test_figures)
iskra_benchmark(seek iskra::assembler iskra::emulator)
iskra_benchmark(session iskra::workbench)
iskra_benchmark(speed iskra::assembler iskra::emulator)
iskra_benchmark(wrap_note iskra::ognivo)
add_dependencies(wrap_note_benchmark ognivo iskra-emu)
