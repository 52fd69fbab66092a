if(NOT TARGET CLI11::CLI11)
    find_package(CLI11 REQUIRED)
endif()

# What the commands share.
add_library(iskra_cli STATIC
    child.cpp child_${ISKRA_SYSTEM}.cpp command_line.cpp compiler_options.cpp console.cpp help.cpp
    language_choice.cpp process_runner.cpp run_options.cpp standard_input.cpp
    terminal_${ISKRA_SYSTEM}.cpp write_program.cpp)
target_link_libraries(iskra_cli PUBLIC iskra::driver iskra::host fmt::fmt PRIVATE CLI11::CLI11)
iskra_join_sources(iskra_cli)
# Parsing a few words takes no time, and CLI11 builds several times as fast unoptimised.
set_source_files_properties(command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS ISKRA_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0)

# iskra_command(NAME SOURCES file... LIBRARIES library...): a program in build/bin.
function(iskra_command name)
    cmake_parse_arguments(PARSE_ARGV 1 command "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${command_SOURCES})
    # The linker keeps the first copy of an inline function, so the unoptimised ones come last.
    # Only the libraries that are named here keep their places.
    target_link_libraries(${name} PRIVATE ${command_LIBRARIES} iskra::driver iskra::ognivo
        iskra::assembler iskra::emulator iskra::common iskra_cli)
    iskra_join_sources(${name})
endfunction()

iskra_command(iskra-asm SOURCES iskra_asm.cpp)
iskra_command(ognivo SOURCES ognivo.cpp interpret.cpp)
iskra_command(iskra-test SOURCES iskra_test.cpp report_files.cpp
    LIBRARIES iskra::intake iskra::grader)

iskra_command(iskra-emu SOURCES iskra_emu.cpp emu_headless.cpp
    LIBRARIES iskra::pictures $<TARGET_NAME_IF_EXISTS:iskra_gui>)
target_compile_definitions(iskra-emu PRIVATE ISKRA_GUI=$<TARGET_EXISTS:iskra_gui>)

if(WIN32)
    target_link_libraries(iskra_cli PRIVATE psapi shlwapi)
    target_sources(iskra-emu PRIVATE page_opener_windows.cpp page_program_windows.cpp)
    target_link_libraries(iskra-emu PRIVATE crypt32 ${ISKRA_ZLIB})
endif()
