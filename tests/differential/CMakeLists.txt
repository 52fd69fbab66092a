find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# The generator and the comparisons, which other tests may link too.
file(GLOB harness CONFIGURE_DEPENDS generator/*.cpp harness/*.cpp)
add_library(test_differential STATIC ${harness})
target_link_libraries(test_differential
    PUBLIC iskra::driver test_support PRIVATE nlohmann_json::nlohmann_json)
iskra_join_sources(test_differential)

add_executable(iskra-difftest tool/main.cpp)
set_target_properties(iskra-difftest PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(iskra-difftest PRIVATE test_differential CLI11::CLI11)

iskra_tests(differential test_differential)

# Unlike other tests, these run for long, and the libraries would get their unoptimised templates.
foreach(target test_differential iskra-difftest)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
