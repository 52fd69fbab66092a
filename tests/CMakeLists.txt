find_package(Catch2 REQUIRED)
include(Catch)

# Tests build three times as fast unoptimised, and spend their time in the libraries anyway.
add_compile_options(-O0)

add_library(test_support STATIC support/costly_sources.cpp support/files.cpp support/process.cpp)
target_link_libraries(test_support PUBLIC iskra::common iskra::host fmt::fmt Catch2::Catch2)
target_compile_definitions(test_support PRIVATE
    ISKRA_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ISKRA_BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
iskra_join_sources(test_support)

add_library(test_figures STATIC support/figures.cpp)
target_link_libraries(test_figures PUBLIC test_support iskra::grader)

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC test_support)

# iskra_tests(NAME LIBRARY...): the program NAME_tests, of every .cpp file in the current folder.
function(iskra_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    set_target_properties(${name}_tests PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name}_tests PRIVATE test_main ${ARGN})
    iskra_join_sources(${name}_tests)
    catch_discover_tests(${name}_tests TEST_PREFIX "${name}: ")
endfunction()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter)

# iskra_pytest(NAME FOLDER): a test for each test_*.py there, which finds this build's commands and
# its Python package.
function(iskra_pytest name folder)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/test_*.py)
    set(variables PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
        PYTHONPATH=set:${PROJECT_BINARY_DIR}/python PYTHONDONTWRITEBYTECODE=set:1)
    if(ISKRA_SANITIZE)
        list(APPEND variables ISKRA_IS_SANITIZED=set:1)
    endif()
    foreach(file IN LISTS files)
        add_test(NAME "${name}: ${file}" COMMAND Python::Interpreter -m pytest -q ${folder}/${file})
        set_tests_properties("${name}: ${file}" PROPERTIES ENVIRONMENT_MODIFICATION "${variables}")
    endforeach()
endfunction()

iskra_add_folders(common assembler runtime-lib emulator ognivo differential driver host grader
                  workbench cli class programs embedding)
if(ISKRA_PYTHON)
    iskra_add_folders(python)
endif()
if(ISKRA_GUI)
    iskra_add_folders(desktop gui)
endif()
