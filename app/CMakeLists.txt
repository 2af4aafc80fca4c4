file(GLOB scene CONFIGURE_DEPENDS scene/*.cpp scene/*.h)
lapidary_qml_module(lapidary-scene Scene SOURCES ${scene} DEPENDENCIES QtQuick QtQuick3D)
# The generated type registration includes headers by their bare names.
target_include_directories(lapidary-scene PUBLIC . PRIVATE scene)
target_link_libraries(lapidary-scene PUBLIC lapidary-sim Qt6::Quick Qt6::Quick3D)

file(GLOB sources CONFIGURE_DEPENDS *.cpp cli/*.cpp platform/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(lapidary-app STATIC ${sources})
target_link_libraries(lapidary-app PUBLIC lapidary-facets lapidary-scene lapidary-qml)
file(RELATIVE_PATH games "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/lapidary/games")
set_property(SOURCE platform/GameLocation.cpp PROPERTY COMPILE_DEFINITIONS LAPIDARY_GAMES_FROM_PROGRAM="${games}")
set_property(SOURCE cli/CommandLine.cpp PROPERTY COMPILE_DEFINITIONS LAPIDARY_VERSION="${PROJECT_VERSION}")

add_executable(lapidary main.cpp)
target_link_libraries(lapidary PRIVATE lapidary-app)
install(TARGETS lapidary)
