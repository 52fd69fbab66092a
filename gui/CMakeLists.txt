find_package(SDL2 2.0.20 REQUIRED)  # For SDL_RenderGeometryRaw with SDL_Color.

# conda-forge describes Dear ImGui to CMake, and Debian to pkg-config.
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
    add_library(imgui::imgui ALIAS PkgConfig::IMGUI)
endif()

iskra_library(gui)
target_compile_options(iskra_gui PRIVATE ${ISKRA_LIGHT_OPTIMISATION})
target_link_libraries(iskra_gui PUBLIC iskra::desktop PRIVATE imgui::imgui SDL2::SDL2)

# The fonts become part of the program, so that it finds them wherever it is installed.
find_path(ISKRA_FONT_DIR DejaVuSansMono.ttf REQUIRED
    DOC "The folder with DejaVuSans.ttf and DejaVuSansMono.ttf"
    PATHS /usr /usr/local
    PATH_SUFFIXES share/fonts/truetype/dejavu share/fonts/dejavu share/fonts/TTF fonts)
iskra_embed_files(iskra_gui gui/platform/fonts.hpp iskra::gui::font_files ${ISKRA_FONT_DIR}
                  ${ISKRA_FONT_DIR}/DejaVuSans.ttf ${ISKRA_FONT_DIR}/DejaVuSansMono.ttf)

# Their licence asks that its notice go with every copy.
find_file(ISKRA_FONT_LICENCE NAMES copyright LICENSE DOC "The DejaVu fonts' licence" NO_DEFAULT_PATH
    PATHS ${ISKRA_FONT_DIR} /usr/share/doc/fonts-dejavu-core /usr/share/licenses/dejavu-sans-fonts)
if(ISKRA_FONT_LICENCE)
    install(FILES ${ISKRA_FONT_LICENCE} RENAME DejaVu-licence
            DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/iskra)
endif()
