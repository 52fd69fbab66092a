iskra_library(emulator)
# A host that only runs programs links neither the debugger nor the code for pictures.
iskra_join_sources(iskra_emulator debug)
set_source_files_properties(pictures.cpp PROPERTIES COMPILE_OPTIONS ${ISKRA_LIGHT_OPTIMISATION})

find_package(PkgConfig REQUIRED)
pkg_check_modules(ISKRA_CGIF REQUIRED IMPORTED_TARGET cgif)
find_path(ISKRA_STB_DIR stb_image_write.h REQUIRED PATH_SUFFIXES stb
    DOC "The folder with stb_image_write.h")
target_include_directories(iskra_emulator SYSTEM PRIVATE ${ISKRA_STB_DIR})
target_link_libraries(iskra_emulator PUBLIC iskra::common PRIVATE PkgConfig::ISKRA_CGIF)
