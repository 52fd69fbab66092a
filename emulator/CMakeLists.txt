iskra_library(emulator)

find_package(PkgConfig REQUIRED)
pkg_check_modules(ISKRA_PICTURES REQUIRED IMPORTED_TARGET cgif stb)
target_link_libraries(iskra_emulator PUBLIC iskra::common PRIVATE PkgConfig::ISKRA_PICTURES)
