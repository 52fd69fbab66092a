iskra_library(ognivo)
target_link_libraries(iskra_ognivo PUBLIC iskra::common iskra::assembler iskra::emulator)
iskra_join_sources(iskra_ognivo front check analysis)
iskra_join_sources(iskra_ognivo lower)
iskra_join_sources(iskra_ognivo narrow)
iskra_join_sources(iskra_ognivo wraps)
iskra_join_sources(iskra_ognivo opt lir regalloc search)

# The optimiser compares estimates, and must round them the same way on every processor.
target_compile_options(iskra_ognivo PRIVATE -ffp-contract=off)
