iskra_library(common)
set_source_files_properties(debug_file.cpp PROPERTIES COMPILE_OPTIONS ${ISKRA_LIGHT_OPTIMISATION})

# Header-only, so that the installed package does not depend on them.
target_link_libraries(iskra_common PRIVATE
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
    $<BUILD_INTERFACE:$<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>>)
