# The zip for Windows, with the command and the page side by side.
install(TARGETS hexwright_cli DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/build/web/hexwright.html packaging/hexwright-for-phones.cmd
              README.md CHANGELOG.md CONTRIBUTING.md CREDITS.md LICENSE DESTINATION .)
install(FILES tests/fuzz/README.md DESTINATION tests/fuzz)
install(DIRECTORY docs DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME hexwright-${PROJECT_VERSION}-windows-x86_64)
set(CPACK_STRIP_FILES ON)
include(CPack)
