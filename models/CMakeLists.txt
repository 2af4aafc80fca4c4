file(GLOB_RECURSE sources CONFIGURE_DEPENDS facets/*.cpp facets/*.h)
lapidary_qml_module(lapidary-facets Facets Qt -O3 SOURCES ${sources} DEPENDENCIES QtQml QtQml.Models QtQuick)
# The generated type registration includes headers by their bare names.
target_include_directories(lapidary-facets PUBLIC . PRIVATE facets facets/game facets/shell)
target_link_libraries(lapidary-facets PUBLIC lapidary-engine Qt6::Quick)

file(GLOB sources CONFIGURE_DEPENDS theme/*.cpp theme/*.h)
lapidary_qml_module(lapidary-theme Theme Qt -O1 SOURCES ${sources} DEPENDENCIES QtQuick)
target_include_directories(lapidary-theme PUBLIC . PRIVATE theme)
target_link_libraries(lapidary-theme PUBLIC lapidary-engine Qt6::Quick)

file(GLOB sources CONFIGURE_DEPENDS editor/*.cpp editor/*.h)
lapidary_qml_module(lapidary-editor Authoring Qt -O1 SOURCES ${sources} DEPENDENCIES QtQuick)
target_include_directories(lapidary-editor PUBLIC . PRIVATE editor)
target_link_libraries(lapidary-editor PUBLIC lapidary-engine Qt6::Quick)
