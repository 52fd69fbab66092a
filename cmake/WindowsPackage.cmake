# The zip for Windows: the commands and the page side by side, with the examples and the manual.
set(ISKRA_PAGE "" CACHE FILEPATH "The page, iskra.html")

install(TARGETS ognivo iskra-asm iskra-emu iskra-test DESTINATION .)
install(FILES ${ISKRA_PAGE} README.md README.ru.md CHANGELOG.md DESTINATION .)
install(DIRECTORY docs programs examples DESTINATION .
        PATTERN *.bin EXCLUDE PATTERN *.dbg EXCLUDE PATTERN __pycache__ EXCLUDE)
install(DIRECTORY runtime-lib DESTINATION . FILES_MATCHING PATTERN *.asm)
iskra_install_notices(docs/built-in ${ISKRA_HEADER_PACKAGES} libcli11-dev libfmt-dev libminizip-dev
    libstb-dev libutf8proc-dev libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME iskra-${PROJECT_VERSION}-windows)
include(CPack)
