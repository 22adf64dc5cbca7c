# What is installed, and the .deb and .tar.gz that hold it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# An installed header is promised to stay, so choose few.
foreach(header IN ITEMS api/engine.hpp search/progress.hpp version.hpp)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES src/hexwright/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hexwright/${folder})
endforeach()

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Hexwright)
install(TARGETS hexwright EXPORT Hexwright INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Hexwright NAMESPACE Hexwright:: FILE HexwrightConfig.cmake DESTINATION ${config_folder})
write_basic_package_version_file(HexwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/HexwrightConfigVersion.cmake DESTINATION ${config_folder})

if(TARGET hexwright_cli)
  install(TARGETS hexwright_cli)
  set(man_page ${PROJECT_BINARY_DIR}/hexwright.1.gz)
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:hexwright_cli>\" man COMMAND gzip -9n
                  OUTPUT_FILE \"${man_page}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  foreach(file IN ITEMS bash-completion/completions/hexwright zsh/vendor-completions/_hexwright
                        fish/vendor_completions.d/hexwright.fish)
    string(REGEX MATCH "^[a-z]+" shell ${file})
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET file FILENAME name)
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:hexwright_cli>\" completions ${shell}
                    OUTPUT_FILE \"${PROJECT_BINARY_DIR}/completions.${shell}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${PROJECT_BINARY_DIR}/completions.${shell} RENAME ${name}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder})
  endforeach()
endif()

# Plain CMake does not build the page; `./dev package` does so first.
install(FILES ${PROJECT_BINARY_DIR}/web/hexwright.html DESTINATION ${CMAKE_INSTALL_DATADIR}/hexwright OPTIONAL)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md CREDITS.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hexwright)
install(FILES tests/fuzz/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hexwright/tests/fuzz)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hexwright)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME hexwright)
set(CPACK_PACKAGE_CONTACT "The Hexwright authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Maps for Terra Mystica, galaxies for Twilight Imperium 4 and advice for\nDorfromantik: a command, an offline web page and a C++ library.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER hexwright-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
include(CPack)
