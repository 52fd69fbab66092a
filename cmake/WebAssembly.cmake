# The settings of a build by Emscripten, which scripts/web makes.

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)
add_compile_options(-Wno-shorten-64-to-32) # An index has 32 bits here, and ours are in range.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Every user downloads this code, so all but the emulator is optimised for size.
set(CMAKE_CXX_FLAGS_RELEASE -Os)
set(ISKRA_LIGHT_OPTIMISATION -Oz)
