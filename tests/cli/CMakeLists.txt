iskra_tests(cli iskra_cli iskra::grader nlohmann_json::nlohmann_json)

# The tests run the built commands.
get_directory_property(commands DIRECTORY ${PROJECT_SOURCE_DIR}/cli BUILDSYSTEM_TARGETS)
add_dependencies(cli_tests ${commands})
