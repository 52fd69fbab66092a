cmake_minimum_required(VERSION 3.22)
project(Iskra VERSION 0.1.0 DESCRIPTION "The Iskra-8 toolchain" LANGUAGES CXX)

option(ISKRA_GUI "Build the debugger's window (needs SDL2 and Dear ImGui)" ${PROJECT_IS_TOP_LEVEL})
option(ISKRA_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(ISKRA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ISKRA_WERROR "Treat compiler warnings as errors" OFF)
option(ISKRA_UNITY "Compile neighbouring files as one unit, which shortens a cold build" ON)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(fmt REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
    add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE) # Keeps fmt::format in <fmt/core.h>.
endif()
find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)

iskra_add_folders(common runtime-lib assembler emulator ognivo pictures driver host grader
                  workbench)
if(ISKRA_GUI)
    iskra_add_folders(desktop gui)
endif()
iskra_add_folders(cli)

include(cmake/Install.cmake)
include(cmake/OgnivoEmbed.cmake)

if(ISKRA_TESTS)
    enable_testing()
    iskra_add_folders(tests benchmarks examples/embedding)
endif()
if(ISKRA_TESTS OR ISKRA_FUZZ)
    iskra_add_folders(fuzz)
endif()
