find_package(Threads REQUIRED)

iskra_library(desktop)
target_compile_options(iskra_desktop PRIVATE ${ISKRA_LIGHT_OPTIMISATION})
target_link_libraries(iskra_desktop
    PUBLIC iskra::workbench iskra::host
    PRIVATE iskra::pictures Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
