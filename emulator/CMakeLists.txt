iskra_library(emulator)
# A host that only runs programs does not link the debugger.
iskra_join_sources(iskra_emulator debug)
target_compile_options(iskra_emulator PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-O2>)
target_link_libraries(iskra_emulator PUBLIC iskra::common)
