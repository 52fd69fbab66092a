# The settings that every target shares, and the functions that declare targets. A host project
# that adds this one with add_subdirectory keeps its own settings: nothing here reaches upwards.

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
# Assertions stay on in a release: a compiler that stops is better than one that emits wrong code.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A host may link the libraries into a shared one. Nobody replaces their functions at run time, so
# they can still be inlined.
if(NOT EMSCRIPTEN AND NOT WIN32)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
endif()

add_compile_options(-Wall -Wextra -Wconversion)
# Only Clang counts sign conversions under -Wconversion; this gives the flag GCC's meaning there.
add_compile_options($<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-sign-conversion>)
if(ISKRA_WERROR)
    add_compile_options(-Werror)
endif()
if(ISKRA_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1")
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    # At -Og, GCC gives false alarms of this kind inside its own library.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/QuickBuild.cmake)

function(iskra_add_folders)
    foreach(folder ${ARGN})
        if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()

# A source whose name ends in _posix or _windows is for that system alone.
set(ISKRA_SYSTEM posix)
set(ISKRA_OTHER_SYSTEM windows)
if(WIN32)
    set(ISKRA_SYSTEM windows)
    set(ISKRA_OTHER_SYSTEM posix)
endif()

# iskra_library(NAME): the static library iskra::NAME, of every .cpp file below the current folder.
function(iskra_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "_${ISKRA_OTHER_SYSTEM}\\.cpp$")
    add_library(iskra_${name} STATIC ${sources})
    add_library(iskra::${name} ALIAS iskra_${name})
    set_target_properties(iskra_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(iskra_${name} PUBLIC cxx_std_20)
    target_include_directories(iskra_${name} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/iskra>)
    target_link_libraries(iskra_${name} PRIVATE fmt::fmt)
    iskra_join_sources(iskra_${name})
endfunction()
