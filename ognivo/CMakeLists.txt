iskra_library(ognivo)
target_link_libraries(iskra_ognivo PUBLIC iskra::common iskra::assembler iskra::emulator)
