iskra_library(grader)
target_link_libraries(iskra_grader
    PUBLIC iskra::driver
    PRIVATE tomlplusplus::tomlplusplus $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
