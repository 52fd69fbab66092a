# The libraries of the core.

set(ISKRA_HEADER_PACKAGES libtomlplusplus-dev libutfcpp-dev nlohmann-json3-dev)

# iskra_install_notices(FOLDER PACKAGE...): the terms of Debian's packages that are built in.
function(iskra_install_notices folder)
    foreach(package IN LISTS ARGN)
        file(REAL_PATH /usr/share/doc/${package}/copyright notice)
        install(FILES ${notice} RENAME ${package} OPTIONAL DESTINATION ${folder})
    endforeach()
endfunction()

# iskra_copy_notices(FOLDER PACKAGE...): likewise, but now.
function(iskra_copy_notices folder)
    foreach(package IN LISTS ARGN)
        if(EXISTS /usr/share/doc/${package}/copyright)
            configure_file(/usr/share/doc/${package}/copyright ${folder}/${package} COPYONLY)
        endif()
    endforeach()
endfunction()

add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE) # Keeps fmt::format in fmt 12's <fmt/core.h>.
if(NOT CMAKE_CROSSCOMPILING AND NOT ISKRA_WHEEL)
    find_package(fmt REQUIRED)
    find_package(nlohmann_json REQUIRED)
    find_package(tomlplusplus REQUIRED)
    find_package(utf8cpp REQUIRED)
    return()
endif()

# What runs on another system takes them all as headers, so this system's copies will do. They are
# linked into a folder of their own, because this system's C library stands beside them.
set(library_headers ${PROJECT_BINARY_DIR}/include)
set(names fmt nlohmann toml++ utf8 utf8.h)
if(NOT ISKRA_WHEEL)
    list(APPEND names stb_image_write.h)
endif()
if(WIN32)
    list(APPEND names CLI)
endif()
file(MAKE_DIRECTORY ${library_headers})
foreach(name IN LISTS names)
    find_file(ISKRA_HEADERS_${name} ${name} REQUIRED NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH
        PATHS ${CMAKE_INCLUDE_PATH} ENV CMAKE_INCLUDE_PATH /usr/include /usr/local/include
        PATH_SUFFIXES utf8cpp stb)
    file(CREATE_LINK ${ISKRA_HEADERS_${name}} ${library_headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${library_headers})
add_compile_definitions(FMT_HEADER_ONLY)
foreach(target CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
               utf8cpp::utf8cpp)
    add_library(${target} INTERFACE IMPORTED)
endforeach()
