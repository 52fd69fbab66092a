# Grading a class, as a teacher does. These are in Python, which can write an archive of any shape.
iskra_pytest(class ${CMAKE_CURRENT_SOURCE_DIR})

add_test(NAME "class: the example" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/examples/class
         COMMAND iskra-test --lang=en max.toml --class submissions)
set_tests_properties("class: the example" PROPERTIES
    PASS_REGULAR_EXPRESSION "1 of 5 passed\nMean score: 3.2\n")
