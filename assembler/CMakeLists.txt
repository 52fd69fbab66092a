iskra_library(assembler)
target_link_libraries(iskra_assembler PUBLIC iskra::common PRIVATE iskra::runtime)
