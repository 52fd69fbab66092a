find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# The generator and the comparisons, which other tests may link too.
file(GLOB harness CONFIGURE_DEPENDS harness/*.cpp)
add_library(test_differential STATIC ${harness})
target_link_libraries(test_differential
    PUBLIC iskra::ognivo iskra::emulator test_support PRIVATE nlohmann_json::nlohmann_json)

add_executable(iskra-difftest tool/main.cpp)
set_target_properties(iskra-difftest PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(iskra-difftest PRIVATE test_differential CLI11::CLI11)

# Like the tests, these spend their time in the libraries, and build faster unoptimised.
target_compile_options(test_differential PRIVATE -O0)
target_compile_options(iskra-difftest PRIVATE -O0)

iskra_tests(differential test_differential)
