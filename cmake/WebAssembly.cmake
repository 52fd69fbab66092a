# The settings of a build by Emscripten, which scripts/web makes.

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)
add_compile_options(-Wno-shorten-64-to-32) # An index has 32 bits here, and ours are in range.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Every user downloads this code, so all but the emulator is optimised for size.
set(CMAKE_CXX_FLAGS_RELEASE -Os)
set(ISKRA_LIGHT_OPTIMISATION -Oz)

# The core's libraries all work as headers, so the system's copies will do. They are linked into a
# folder of their own, because the system's C library stands beside them.
set(library_headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${library_headers})
foreach(name fmt nlohmann toml++ utf8 utf8.h stb_image_write.h)
    find_file(ISKRA_HEADERS_${name} ${name} REQUIRED NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH
        PATHS ${CMAKE_INCLUDE_PATH} /usr/include /usr/local/include PATH_SUFFIXES utf8cpp stb)
    file(CREATE_LINK ${ISKRA_HEADERS_${name}} ${library_headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${library_headers})
add_compile_definitions(FMT_HEADER_ONLY)
foreach(target fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus utf8cpp::utf8cpp)
    add_library(${target} INTERFACE IMPORTED)
endforeach()
