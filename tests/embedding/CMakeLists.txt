iskra_tests(embedding)

# A host must be built as the installed libraries were, and find the same dependencies.
set(linker_flags "${CMAKE_EXE_LINKER_FLAGS}")
if(ISKRA_SANITIZE)
    string(APPEND linker_flags " -fsanitize=address,undefined")
endif()
string(JOIN " " host_options "-DCMAKE_CXX_COMPILER='${CMAKE_CXX_COMPILER}'" "-Dfmt_DIR='${fmt_DIR}'"
       "-DCMAKE_EXE_LINKER_FLAGS='${linker_flags}'" "-DCMAKE_SHARED_LINKER_FLAGS='${linker_flags}'")
# A package of sanitized commands, or of commands that need another prefix, would serve nobody.
if(ISKRA_SANITIZE OR CMAKE_PREFIX_PATH OR NOT EXISTS /etc/debian_version)
    set(can_package 0)
else()
    set(can_package 1)
endif()
target_compile_definitions(embedding_tests PRIVATE
    ISKRA_BUILD_DIR="${PROJECT_BINARY_DIR}"
    ISKRA_CMAKE="${CMAKE_COMMAND}"
    ISKRA_CPACK="${CMAKE_CPACK_COMMAND}"
    ISKRA_GENERATOR="${CMAKE_GENERATOR}"
    ISKRA_HOST_OPTIONS="${host_options}"
    ISKRA_STB_DIR="${ISKRA_STB_DIR}"
    ISKRA_CAN_PACKAGE=${can_package}
    ISKRA_GUI=$<BOOL:${ISKRA_GUI}>)
add_dependencies(embedding_tests ognivo iskra-asm iskra-emu iskra-test)
