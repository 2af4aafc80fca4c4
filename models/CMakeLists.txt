file(GLOB_RECURSE sources CONFIGURE_DEPENDS facets/*.cpp facets/*.h)
lapidary_qml_module(lapidary-facets Facets SOURCES ${sources} DEPENDENCIES QtQml QtQml.Models)
# The generated type registration includes headers by their bare names.
target_include_directories(lapidary-facets PUBLIC . PRIVATE facets facets/game)
target_link_libraries(lapidary-facets PUBLIC lapidary-sim Qt6::Qml)
