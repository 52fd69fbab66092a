iskra_library(emulator)
target_link_libraries(iskra_emulator PUBLIC iskra::common)
