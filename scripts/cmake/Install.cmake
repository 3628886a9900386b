# `cmake --install`, and the .deb that `cpack` makes of the same files.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dustcheck)
install(TARGETS dustcheck dustcheck_api dustcheck_core_requests dustcheck_replay dustcheck_dsl dustcheck_words
                dustcheck_engine EXPORT dustcheck
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT dustcheck NAMESPACE dustcheck:: FILE dustcheckTargets.cmake DESTINATION ${package_folder})
install(DIRECTORY app/api/include/ TYPE INCLUDE)
# A project written for one release builds with every later one.
write_basic_package_version_file(dustcheckConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(scripts/cmake/dustcheckConfig.cmake.in dustcheckConfig.cmake @ONLY)
install(FILES scripts/cmake/Dependencies.cmake scripts/cmake/AddScenarios.cmake
              ${PROJECT_BINARY_DIR}/dustcheckConfig.cmake ${PROJECT_BINARY_DIR}/dustcheckConfigVersion.cmake
        DESTINATION ${package_folder})

# Installs what the program prints for the remaining arguments, at a path below the data folder.
function(dustcheck_install_printed path)
  set(file ${PROJECT_BINARY_DIR}/share/${path})
  get_filename_component(folder ${path} DIRECTORY)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/${folder})
  add_custom_command(OUTPUT ${file} COMMAND dustcheck ${ARGN} -o ${file} DEPENDS dustcheck VERBATIM)
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder})
  set(printed ${printed} ${file} PARENT_SCOPE)
endfunction()

dustcheck_install_printed(man/man1/dustcheck.1 manual)
dustcheck_install_printed(bash-completion/completions/dustcheck completion bash)
dustcheck_install_printed(zsh/site-functions/_dustcheck completion zsh)
# Below /usr, this is where Debian's zsh looks.
dustcheck_install_printed(zsh/vendor-completions/_dustcheck completion zsh)
dustcheck_install_printed(fish/vendor_completions.d/dustcheck.fish completion fish)
dustcheck_install_printed(dustcheck/dustcheck.schema.json schema)
add_custom_target(dustcheck_share ALL DEPENDS ${printed})

install(DIRECTORY scenarios DESTINATION ${CMAKE_INSTALL_DATADIR}/dustcheck)
install(DIRECTORY docs TYPE DOC OPTIONAL)
install(FILES README.md TYPE DOC OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The dustcheck contributors" CACHE STRING "The maintainer of the .deb")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "verifies the rules of the wargame Dust")
set(CPACK_PACKAGE_DESCRIPTION "Replays scenarios, fuzzes and searches games, computes battle odds and draws maps,
under the standard rules or house rules. Includes the C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# dpkg-shlibdeps finds the shared libraries. Figures need a font too.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "librsvg2-bin, weasyprint")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/GraphvizPlugins.cmake)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, pkg-config, libfmt-dev, liblua5.4-dev, libspdlog-dev, libutf8proc-dev, libyaml-cpp-dev")
include(CPack)
