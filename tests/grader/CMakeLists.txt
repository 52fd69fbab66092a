iskra_tests(grader iskra::grader nlohmann_json::nlohmann_json)
