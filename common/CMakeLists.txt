iskra_library(common)
set_source_files_properties(debug_file.cpp PROPERTIES COMPILE_OPTIONS ${ISKRA_LIGHT_OPTIMISATION})

# Header-only, so that the installed package does not depend on them.
target_link_libraries(iskra_common PRIVATE
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
    $<BUILD_INTERFACE:$<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>>)

# A unit of its own, so that a new translation rebuilds little.
iskra_join_sources(iskra_common messages)
include(${PROJECT_SOURCE_DIR}/cmake/CatalogueToTable.cmake)
iskra_catalogue_to_table(${PROJECT_SOURCE_DIR}/po/ru.po ${CMAKE_CURRENT_BINARY_DIR}/russian.inc)
target_include_directories(iskra_common PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
