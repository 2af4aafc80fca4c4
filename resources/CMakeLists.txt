# The build tree has the layout of an installation, so the program finds its games the same way in both.
set(games "${CMAKE_INSTALL_DATADIR}/lapidary/games")
cmake_path(GET games PARENT_PATH share)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${share}")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/games" "${PROJECT_BINARY_DIR}/${games}" SYMBOLIC)
install(DIRECTORY games/ DESTINATION "${games}" PATTERN __pycache__ EXCLUDE)

# Custom materials cannot include files, so the sky's colour is pasted into the shaders that need it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS shaders/skyColor.glsl)
file(READ shaders/skyColor.glsl SKY_COLOR)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" shaders/*.vert shaders/*.frag)
foreach(source IN LISTS sources)
    configure_file("${source}" "${source}" @ONLY)
    list(APPEND shaders "${CMAKE_CURRENT_BINARY_DIR}/${source}")
endforeach()
qt_add_resources(lapidary-scene shaders PREFIX /lapidary BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${shaders})
