# A native build has the library alone, for the tests and the linter.
iskra_library(wasm)
target_compile_options(iskra_wasm PRIVATE ${ISKRA_LIGHT_OPTIMISATION})
target_link_libraries(iskra_wasm
    PUBLIC iskra::workbench PRIVATE iskra::pictures nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
    return()
endif()

set(exports make_room command view service answer_size tick next_tick work)
list(TRANSFORM exports PREPEND _iskra_)
list(JOIN exports , exports)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(core ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
set_target_properties(core PROPERTIES SUFFIX .mjs)
target_link_libraries(core PRIVATE iskra::wasm)
target_link_options(core PRIVATE
    -O1 # Above that, the binaryen that conda-forge pairs with Emscripten 4.0.9 fails.
    -Wl,--strip-all --no-entry
    -sENVIRONMENT=worker -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=12MB -sSTACK_SIZE=4MB
    -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=wasmMemory)
