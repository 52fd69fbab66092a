iskra_library(driver)
target_link_libraries(iskra_driver
    PUBLIC iskra::ognivo iskra::emulator PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# A unit of its own, so that a host that only loads programs does not carry the JSON library.
iskra_join_sources(iskra_driver reports)
