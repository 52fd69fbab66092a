iskra_tests(workbench iskra::workbench nlohmann_json::nlohmann_json)
