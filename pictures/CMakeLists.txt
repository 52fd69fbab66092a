iskra_library(pictures)
target_compile_options(iskra_pictures PRIVATE ${ISKRA_LIGHT_OPTIMISATION})
target_link_libraries(iskra_pictures PUBLIC iskra::emulator)

if(EMSCRIPTEN)
    # cgif is the one library here that is more than headers. The page brings its own encoder.
    set_source_files_properties(gif_posix.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
if(CMAKE_CROSSCOMPILING)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(ISKRA_CGIF REQUIRED IMPORTED_TARGET cgif)
find_path(ISKRA_STB_DIR stb_image_write.h REQUIRED PATH_SUFFIXES stb
    DOC "The folder with stb_image_write.h")
target_include_directories(iskra_pictures SYSTEM PRIVATE ${ISKRA_STB_DIR})
target_link_libraries(iskra_pictures PRIVATE PkgConfig::ISKRA_CGIF)
