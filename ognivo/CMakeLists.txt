iskra_library(ognivo)
target_link_libraries(iskra_ognivo PUBLIC iskra::common iskra::assembler iskra::emulator)

# The optimiser compares estimates, and must round them the same way on every processor.
file(GLOB_RECURSE estimating CONFIGURE_DEPENDS opt/*.cpp regalloc/*.cpp machine/*.cpp)
set_source_files_properties(${estimating} PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
