# The compiled half of the Python package. iskra/ is the other half.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

set(ISKRA_PACKAGE ${CMAKE_CURRENT_BINARY_DIR}/iskra CACHE PATH "Where the package's module goes")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
Python_add_library(iskra_python MODULE WITH_SOABI ${sources})
set_target_properties(iskra_python PROPERTIES
    OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${ISKRA_PACKAGE} CXX_VISIBILITY_PRESET hidden)
target_compile_options(iskra_python PRIVATE ${ISKRA_LIGHT_OPTIMISATION})
target_compile_definitions(iskra_python PRIVATE ISKRA_VERSION="${PROJECT_VERSION}")
target_link_libraries(iskra_python PRIVATE iskra::grader fmt::fmt pybind11::headers)
iskra_join_sources(iskra_python)

if(ISKRA_WHEEL)
    target_link_options(iskra_python PRIVATE -s)
    iskra_copy_notices(${ISKRA_PACKAGE}/built-in ${ISKRA_HEADER_PACKAGES} libfmt-dev pybind11-dev)
    return()
endif()

# So that this build folder can stand on PYTHONPATH.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/iskra iskra/*.py)
foreach(module IN LISTS modules)
    configure_file(iskra/${module} ${ISKRA_PACKAGE}/${module} COPYONLY)
endforeach()
