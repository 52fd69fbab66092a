# An ordinary build only compiles the targets, so that they keep up with the libraries. fuzz/run
# makes a build of its own, in which they are programs.
option(ISKRA_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

foreach(name assembly image ognivo)
    if(ISKRA_FUZZ)
        add_executable(fuzz_${name} ${name}.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT ${name}.cpp)
    endif()
endforeach()
target_link_libraries(fuzz_assembly PRIVATE iskra::assembler)
target_link_libraries(fuzz_image PRIVATE iskra::assembler iskra::emulator)
target_link_libraries(fuzz_ognivo PRIVATE iskra::ognivo)
