iskra_tests(gui)
add_dependencies(gui_tests iskra-emu ognivo)

add_library(small_textures MODULE driver/small_textures.cpp)
target_link_libraries(small_textures PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(gui_tests small_textures)

find_package(SDL2 REQUIRED)
find_path(ISKRA_SDL_HEADERS SDL_render.h REQUIRED HINTS ${SDL2_INCLUDE_DIRS} PATH_SUFFIXES SDL2)
target_compile_definitions(gui_tests PRIVATE
    ISKRA_SMALL_TEXTURES="$<TARGET_FILE:small_textures>" ISKRA_SDL_HEADERS="${ISKRA_SDL_HEADERS}")
